import { ObjectType, registerEnumType } from '@nestjs/graphql';
import { Always, Maybe } from './fields.js';

@ObjectType('Label', { description: 'How something that the rules define is shown.' })
export class Label {
  @Always(() => String, 'What commands call it.') key!: string;
  @Always(() => String, 'What players call it.') name!: string;
  @Maybe(() => String, 'A sentence for players.') description!: string | null;
  @Maybe(() => String, 'The name of an icon.') icon!: string | null;
}

@ObjectType('Refusal', { description: "The caller's mistake. Nothing has changed." })
export class Refusal {
  @Always(() => String, 'Stable, such as `NOT_YOUR_TURN`. Later releases may add codes.')
  code!: string;
  @Always(() => String, 'What is wrong, in English.') message!: string;
}

@ObjectType('Fault', {
  description: "The rules' mistake, such as a division by zero. Nothing has changed.",
})
export class Fault {
  @Always(() => String, 'The place in the rules, such as `actions.smite.effects.0.damage`.')
  path!: string;
  @Always(() => String, 'What is wrong, in English.') message!: string;
}

@ObjectType({ isAbstract: true })
export abstract class Refusable {
  @Maybe(() => Refusal, 'Why it was refused, if it was.') refusal?: Refusal;
}

@ObjectType({ isAbstract: true })
export abstract class Fallible extends Refusable {
  @Maybe(() => Fault, 'Where the rules failed, if they did.') fault?: Fault;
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
