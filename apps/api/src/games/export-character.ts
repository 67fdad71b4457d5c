import { ArgsType, ObjectType } from '@nestjs/graphql';
import { exportCharacter, type ExportOptions } from '@turnwright/game-core';
import { quote } from '@turnwright/game-core/internal/text';
import { fightOf, isCampaign, teamOf } from '@turnwright/session';
import { Refusable } from '../graphql/common.types.js';
import { Always, Maybe, wordEnum } from '../graphql/fields.js';
import { JsonScalar } from '../graphql/scalars.js';
import { refuse } from '../refusals.js';
import type { Game } from './game.type.js';
import { isFinal } from './live-game.js';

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

export function exportFrom(
  { live, access }: Game,
  { id, conditions }: ExportArgs,
): ExportedCharacter {
  const { rules, state } = live;
  const from = isCampaign(state) && state.stage !== 'fight' ? state.party : fightOf(state);
  if (teamOf(from, id) === undefined)
    return refuse('UNKNOWN_CHARACTER', `nobody here has the id ${quote(id)}`);
  const character = exportCharacter(rules.ruleset, from, id, { conditions: conditions ?? 'all' });
  if (character.statSeed === undefined || access.canReferee || isFinal(live)) return { character };
  return refuse(
    'FORBIDDEN',
    "its rolled stats would show the game's dice, so only the referee may export it before the end",
  );
}
