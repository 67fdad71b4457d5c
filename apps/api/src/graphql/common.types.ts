import { ObjectType, registerEnumType } from '@nestjs/graphql';
import type * as core from '@turnwright/game-core';
import { Always, Maybe, objectType, type FieldsOf } from './fields.js';
import { JsonScalar } from './scalars.js';

export const IMAGE = Maybe(() => String, "A picture's path. `Look.files` has its address.");
export const AUDIO = Maybe(() => String, "A sound's path. `Look.files` has its address.");

export const LABEL_FIELDS: FieldsOf<core.Label> = {
  key: Always(() => String, 'What commands call it.'),
  name: Always(() => String, 'What players call it.'),
  description: Maybe(() => String, 'A sentence for players.'),
  icon: Maybe(() => String, 'The name of an icon, or an emoji.'),
  image: IMAGE,
};

export const Label = objectType(
  'Label',
  'How something that the rules define is shown.',
  LABEL_FIELDS,
);

@ObjectType('Refusal', { description: "The caller's mistake. Nothing has changed." })
export class Refusal {
  @Always(() => String, 'Stable, such as `NOT_YOUR_TURN`. Later releases may add codes.')
  code!: string;
  @Always(() => String, 'What is wrong, in English.') message!: string;
  @Maybe(
    () => JsonScalar,
    'The same as `{ id, values }` of a message, where it is one that players meet.',
  )
  phrase?: core.Phrase | null;
}

export const Fault = objectType<core.Fault>(
  'Fault',
  "The rules' mistake, such as a division by zero. Nothing has changed.",
  {
    path: Always(() => String, 'The place in the rules, such as `actions.smite.effects.0.damage`.'),
    message: Always(() => String, 'What is wrong, in English.'),
  },
);

@ObjectType({ isAbstract: true })
export abstract class Refusable {
  @Maybe(() => Refusal, 'Why it was refused, if it was.') refusal?: Refusal;
}

@ObjectType({ isAbstract: true })
export abstract class Fallible extends Refusable {
  @Maybe(() => Fault, 'Where the rules failed, if they did.') fault?: core.Fault;
}

export const Protocol = { PIPE: 'pipe', COLON: 'colon' } as const;
export type ProtocolName = (typeof Protocol)[keyof typeof Protocol];

registerEnumType(Protocol, {
  name: 'Protocol',
  description: 'A text protocol for scripts.',
  valuesMap: {
    PIPE: { description: '`hero mage|Ada`: drives the `heroes` rules.' },
    COLON: { description: 'Fields apart by colons: drives the `battle` rules.' },
  },
});
