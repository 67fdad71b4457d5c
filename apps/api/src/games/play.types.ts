import { Float, Int, ObjectType, registerEnumType } from '@nestjs/graphql';
import type * as core from '@turnwright/game-core';
import type * as lab from '@turnwright/simulation';
import { ACTION_FIELDS } from '../catalogue/ruleset.types.js';
import { GameEvent } from '../events/event.types.js';
import { Fallible, Refusal } from '../graphql/common.types.js';
import { Always, Maybe, objectType, OrEmpty } from '../graphql/fields.js';
import { JsonScalar } from '../graphql/scalars.js';

export const Price = objectType<core.Price>('Price', 'What something takes from one pool.', {
  pool: Always(() => String, "The pool's key."),
  name: Always(() => String, "The pool's name."),
  amount: Always(() => Float, 'How much.'),
});

export const Choice = objectType<core.ChoiceView>(
  'Choice',
  'A move that waits to be played, where all choose first.',
  {
    actor: Always(() => String, 'The id of who chose it.'),
    action: Always(() => String, "An action's id, or `wait`."),
    actionName: Always(() => String, "The action's name."),
    target: Maybe(() => String, 'The id of who it is aimed at, if anyone.'),
  },
);

export const Action = objectType<core.ActionView>(
  'Action',
  'An action as one character has it now.',
  {
    ...ACTION_FIELDS,
    actor: Always(() => String, 'The id of who has it.'),
    id: Always(() => String, "What `act` gives as its `action`: the key, or a learned copy's id."),
    aimed: Always(() => Boolean, 'Whether a move must name one of `targets`.'),
    targets: Always(() => [String], 'The ids that it may be aimed at now.'),
    reaches: Always(
      () => [String],
      'The ids that a use may land on now, whether or not it is aimed.',
    ),
    cost: Always(() => Float, 'In mana.'),
    spends: Always(() => [Price], 'What it takes from pools.'),
    endsTurn: Always(() => Boolean, 'If false, its user then chooses again.'),
    priority: Maybe(
      () => Float,
      'Where all choose first, the highest is played first. Null if left to chance.',
    ),
    time: Maybe(
      () => Float,
      "On a timeline, what it multiplies its user's next wait by. Null if left to chance.",
    ),
    cooldown: Maybe(() => Int, 'Turns unavailable after a use. Null if left to chance.'),
    cooldownLeft: Always(() => Int, 'Turns until it is ready.'),
    usesLeft: Maybe(() => Int, 'Null with no limit.'),
    carried: Maybe(() => Int, 'For an item, how many the team has. Null for any other action.'),
    refusal: Maybe(() => Refusal, 'Why it is unavailable, if it is.'),
  },
);

export const LegalAction = objectType<Omit<core.Move, 'params'>>(
  'LegalAction',
  'A move that `act` would accept now.',
  {
    actor: Always(() => String, 'The id of who would act.'),
    action: Always(() => String, "An action's id, or `wait`."),
    target: Maybe(() => String, 'An id. Null for an action that is not aimed.'),
  },
);

export const Outcome = objectType<core.Outcome>('Outcome', 'How a game ended.', {
  winner: Maybe(() => String, 'The team that won. Null for a draw.'),
  fled: OrEmpty(() => [String], 'The teams that are out of it with members who got away.'),
});

@ObjectType('Forfeit', { description: 'A concession that ended a game.' })
export class Forfeit {
  @Always(() => String, "The team's key, as `outcome` would name it.") team!: string;
  @Always(() => Boolean, 'True if the clock conceded for it, and false if it gave up.')
  timedOut!: boolean;
}

const DamageChance = objectType<lab.Odds['damage'][number]>(
  'DamageChance',
  'One amount of damage that a move may do.',
  {
    amount: Always(() => Float, 'In all, overkill included. A miss is 0.'),
    chance: Always(() => Float, 'From 0 to 1.'),
  },
);

const EffectOdds = objectType<lab.EffectOdds>(
  'EffectOdds',
  'Something other than damage that a move may do.',
  {
    kind: Always(
      () => String,
      '`heals`, `restores`, `covered`, `delays`, `bags`, `flees`, `enters`, or for a condition `gains`, `loses` or `resists`.',
    ),
    name: Always(
      () => String,
      'Of the condition, the pool, the ware, whoever covers or the target, or else `health` or `mana`.',
    ),
    chance: Always(() => Float, 'From 0 to 1.'),
    least: Always(() => Float, 'The least amount, when it happens. For a condition, 0.'),
    most: Always(() => Float, 'The greatest amount.'),
  },
);

const Odds = objectType<lab.Odds>(
  'Odds',
  'What a move may do to its target. It tells nothing of the next rolls.',
  {
    exact: Always(() => Boolean, 'False if there were too many outcomes, and these were sampled.'),
    target: Always(() => String, 'The id of whose damage is counted.'),
    hitChance: Always(() => Float, 'That it hits, from 0 to 1.'),
    defeatChance: Always(() => Float, 'That the target falls, from 0 to 1.'),
    mean: Always(() => Float, 'The mean damage.'),
    damage: Always(() => [DamageChance], 'By rising amount.'),
    effects: OrEmpty(() => [EffectOdds], 'Healing, pools and conditions.'),
    order: OrEmpty(
      () => [String],
      "For whoever is to act on a timeline: the game's `order` as this would leave it.",
    ),
  },
);

@ObjectType('OddsResult', { description: "A move's odds, or why it has none." })
export class OddsResult extends Fallible {
  @Maybe(() => Odds, 'Null after a refusal or a fault.') odds?: lab.Odds;
}

@ObjectType('Reach', { description: 'Whom a move may land on, with its params as given.' })
export class Reach {
  @Maybe(() => Refusal, 'Why it cannot be made on anyone, if so.') refusal!: Refusal | null;
  @Always(() => [String], 'Ids. Ask `odds` about each.') targets!: readonly string[];
}

@ObjectType('PartyMember', {
  description: 'A member of a custom party, as `createGame` was given it.',
})
export class PartyMember {
  @Always(() => JsonScalar, 'All of it, to give as a `CharacterInput`.') data!: object;
}

@ObjectType('Party', { description: 'A custom party, as `createGame` was given it.' })
export class Party {
  @Always(() => String, "The team's key.") team!: string;
  @Always(() => [PartyMember], 'Who is in it.') members!: readonly PartyMember[];
}

@ObjectType('Seat', {
  description: "A team's place at a game. Teams that the server plays have none.",
})
export class Seat {
  @Always(() => String, "The team's key.") team!: string;
  @Always(() => Boolean, 'False while its invite is unused.') claimed!: boolean;
  @Always(() => Int, 'In how many rounds its time has run out since its last move.')
  timeouts!: number;
}

export const Role = { OWNER: 'OWNER', SEAT: 'SEAT', SPECTATOR: 'SPECTATOR' } as const;

registerEnumType(Role, {
  name: 'Role',
  description: 'What a token is to a game.',
  valuesMap: {
    OWNER: { description: 'Its owner token.' },
    SEAT: { description: 'One of its seat tokens.' },
    SPECTATOR: { description: 'No token, or one that the game does not know.' },
  },
});

@ObjectType('Access', { description: "What the caller's token may do in a game." })
export class Access {
  @Always(() => Role, 'What the token is.') role!: keyof typeof Role;
  @Always(() => [String], 'The teams that it may act and concede for.') teams!: readonly string[];
  @Always(() => Boolean, 'Whether it may act for anyone, set up, apply scripts and undo.')
  canReferee!: boolean;
  @Always(() => Boolean, 'Whether it may delete the game.') canDelete!: boolean;
}

@ObjectType('HistoryEntry', {
  description: "One step of a game: its opening, a command, a bot's move or an undo.",
})
export class HistoryEntry {
  @Always(() => Int, "The game's version after it. The opening is 0.") version!: number;
  @Always(
    () => JsonScalar,
    "A command of the library's, or of type `open`, `script` or `undo`. Until the game ends, " +
      'a secret choice of another team has only its `type` and `actor`.',
  )
  command!: object;
  @Always(() => Boolean, 'Whether the server played it.') byBot!: boolean;
  @Always(() => [GameEvent], 'What happened.') events!: readonly GameEvent[];
  @Always(() => [String], "What the ruleset's protocol prints for it. Empty with no protocol.")
  lines!: readonly string[];
}
