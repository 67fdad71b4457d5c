import { ArgsType, ObjectType } from '@nestjs/graphql';
import {
  exportCharacter,
  FaultError,
  type ExportOptions,
  type NewCharacter,
} from '@turnwright/game-core';
import { Refusable } from '../graphql/common.types.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';
import { JsonScalar } from '../graphql/scalars.js';
import { refuse, type Refused } from '../refusals.js';
import type { Game } from './game.type.js';
import { mayTellSecrets, type LiveGame } from './live-game.js';

const ExportedConditions = wordEnum('ExportedConditions', 'Which conditions come along.', {
  all: 'All that it has.',
  lasting: 'Those with `lasts: true`, as in a campaign.',
});

@ArgsType()
export class ExportArgs {
  @Always(() => String, "The character's id.") id!: string;
  @Maybe(() => ExportedConditions, 'The default is `all`.')
  conditions?: ExportOptions['conditions'] | null;
}

@ObjectType('ExportedCharacter', { description: 'A character, taken out of a game.' })
export class ExportedCharacter extends Refusable {
  @Maybe(() => JsonScalar, 'Give it as a `CharacterInput`, as it is. Null after a refusal.')
  character?: object;
}

function exportOrRefuse(
  { rules, state }: LiveGame,
  { id, conditions }: ExportArgs,
): NewCharacter | Refused {
  try {
    return exportCharacter(rules.ruleset, state, id, { conditions: conditions ?? 'all' });
  } catch (error) {
    if (error instanceof RangeError) return refuse('UNKNOWN_CHARACTER', error.message);
    if (error instanceof FaultError)
      return refuse('CANNOT_ACT', `the rules fail as it leaves: ${error.message}`);
    throw error;
  }
}

export function exportFrom({ live, access }: Game, args: ExportArgs): ExportedCharacter {
  const character = exportOrRefuse(live, args);
  if ('refusal' in character) return character;
  if (character.statSeed === undefined || access.canReferee || mayTellSecrets(live))
    return { character };
  return refuse(
    'FORBIDDEN',
    "its rolled stats would show the game's dice, so only the referee may export it before the end",
  );
}
