import type {
  Action,
  Area,
  Label,
  Param,
  PoolAmount,
  Ruleset,
  Staging,
  TargetKind,
} from '../model/ruleset.js';
import { forgetOthersChoices } from '../mechanics/turns/choose-first.js';
import { cooldownLeft, cooldownOf, usesLeft } from '../mechanics/actions/cooldowns.js';
import { FaultError, unlessFault } from '../model/fault.js';
import { actionsOf, findAction, isLearned } from '../mechanics/actions/learning.js';
import { Scene } from '../model/scene.js';
import { turnOrder } from '../mechanics/turns/rounds.js';
import { legalTargets } from '../mechanics/actions/targets.js';
import { cloneState } from '../state/copies.js';
import { movesIn, type CharacterState, type GameState, type Outcome } from '../state/state.js';
import type { Frame } from '../model/frame.js';
import { titleOf } from '../text/words.js';
import { checkAction } from './check-move.js';
import { SEND_IN, WAIT, type Move } from '../model/commands.js';
import { priceInScratch } from '../mechanics/actions/moves.js';
import type { Refusal } from './refusal.js';
import { viewCharacter, type CharacterView } from './view-character.js';
import { labelOf } from './labels.js';
import { viewBag, type BagView } from './view-bag.js';
import { itemCount } from '../mechanics/bags/bags.js';
import { reservesOf } from '../mechanics/roster/reserves.js';
import { nextTurns, timeOf } from '../mechanics/turns/timeline.js';
import { hasArrived } from '../state/presence.js';

/** What something takes from one pool. */
export interface Price {
  readonly pool: string;
  readonly name: string;
  readonly amount: number;
}

/** A move that waits to be played, under `choose: first`. */
export interface ChoiceView {
  readonly actor: string;
  /** An action's id, or `wait`. */
  readonly action: string;
  readonly actionName: string;
  readonly target: string | null;
}

/** Who is looking. */
export interface ViewOptions {
  /** The teams that the viewer plays, whose choices it may see. The default is none. */
  readonly teams?: readonly string[];
}

/** An action as one character has it now. */
export interface ActionView extends Label {
  readonly actor: string;
  /** What a move gives as its `action`: the key, or a learned copy's id. */
  readonly id: string;
  readonly target: TargetKind;
  readonly area: Area;
  /** Whether a move must name one of `targets`. */
  readonly aimed: boolean;
  /** The ids that it may be aimed at now. */
  readonly targets: readonly string[];
  /** The ids that a use may land on now, whether or not it is aimed. */
  readonly reaches: readonly string[];
  readonly cost: number;
  readonly spends: readonly Price[];
  readonly endsTurn: boolean;
  /** Under `choose: first`. Null when that is left to chance. */
  readonly priority: number | null;
  /** On a timeline, what it multiplies its user's next wait by. Null when that is left to chance. */
  readonly time: number | null;
  /** How many turns it is unavailable after a use. Null when that is left to chance. */
  readonly cooldown: number | null;
  /** Turns until it is ready. */
  readonly cooldownLeft: number;
  /** Null with no limit. */
  readonly usesLeft: number | null;
  /** For an item: how many the team carries. Null for any other action. */
  readonly carried: number | null;
  /** Those that a move may still give. */
  readonly params: readonly Param[];
  /** Why it is unavailable, or null. */
  readonly refusal: Refusal | null;
}

/** All that a screen shows. */
export interface GameView {
  readonly encounter: Label | null;
  /** How its encounter asks to be drawn. */
  readonly scene: Staging['scene'];
  readonly backdrop: Staging['backdrop'];
  readonly music: Staging['music'];
  readonly round: number;
  /** Null under free turns. */
  readonly maxRounds: number | null;
  /** The id of who is to act. */
  readonly turn: string | null;
  /** Whether that one has fallen or fled, and is to name the reserve who takes its place. */
  readonly replacing: boolean;
  /** Who takes a turn this round, first to last. On a timeline, the next turns, from the one under way. */
  readonly order: readonly string[];
  readonly onTimeline: boolean;
  readonly teams: readonly string[];
  readonly characters: readonly CharacterView[];
  /** Of the teams that carry anything. */
  readonly bags: readonly BagView[];
  /** Of whoever is to act, or under free turns of everyone. `wait` is always legal, and not listed. */
  readonly actions: readonly ActionView[];
  /** Whether everyone chooses before any move is played. `order` is then that of the choosing. */
  readonly choosesFirst: boolean;
  /** The ids of who has chosen this round. */
  readonly chosen: readonly string[];
  /** What the viewer's own teams have chosen. */
  readonly choices: readonly ChoiceView[];
  readonly outcome: Outcome | null;
}

function refuseToRoll(): never {
  throw new FaultError('view', 'a view may not roll');
}

/** A scene to read from. It has no dice, since a roll would show the game's next one. */
export function sceneWithoutDice(ruleset: Ruleset, state: GameState): Scene {
  const scene = new Scene(ruleset, state);
  scene.dice = { roll: refuseToRoll, chance: refuseToRoll };
  return scene;
}

export function viewPrice(frame: Frame, price: readonly PoolAmount[]): Price[] {
  return price.map(({ pool, amount }) => {
    const { key, name } = frame.scene.ruleset.pools[pool]!;
    return { pool: key, name, amount: Math.max(0, amount(frame)) };
  });
}

function viewChoices({ ruleset, state }: Scene): ChoiceView[] {
  return state.characters.flatMap((user) =>
    movesIn(state.pending?.[user.index]).map((move) => {
      const action = move.action ?? WAIT;
      const actionName = findAction(ruleset, user, action)?.name ?? titleOf(action);
      const target = state.characters[move.target]?.id ?? null;
      return { actor: user.id, action, actionName, target };
    }),
  );
}

export function viewAction(scene: Scene, user: CharacterState, action: Action): ActionView {
  const refusalFor = (target: CharacterState | null): Refusal | null =>
    unlessFault(() => checkAction(scene, user, action, target), null);
  const refusal = refusalFor(null);
  const candidates = action.aimed && !refusal ? scene.state.characters : [];
  const targets = candidates.filter((other) => !refusalFor(other));
  const reached =
    action.aimed || refusal
      ? targets
      : unlessFault(() => legalTargets(priceInScratch(scene, user, action), action), []);
  return {
    ...labelOf(action),
    actor: user.id,
    id: action.id,
    target: action.target,
    area: action.area,
    aimed: action.aimed,
    targets: targets.map(({ id }) => id),
    reaches: reached.map(({ id }) => id),
    cost: unlessFault(() => priceInScratch(scene, user, action).cost, 0),
    spends: unlessFault(() => viewPrice(priceInScratch(scene, user, action), action.spends), []),
    endsTurn: action.endsTurn,
    priority: unlessFault(() => action.priority?.(priceInScratch(scene, user, action)) ?? 0, null),
    time: unlessFault(() => timeOf(scene, user, action), null),
    cooldown: unlessFault(() => cooldownOf(priceInScratch(scene, user, action), action), null),
    cooldownLeft: cooldownLeft(user, action),
    usesLeft: unlessFault(() => usesLeft(priceInScratch(scene, user, action), action), null),
    carried: action.item && itemCount(scene.state, user.team, action.index),
    params: isLearned(action) ? [] : action.params.map((param) => ({ ...param })),
    refusal,
  };
}

function viewSendingIn({ state }: Scene, leaver: CharacterState): ActionView {
  const targets = reservesOf(state, leaver.team).map(({ id }) => id);
  return {
    ...{ key: SEND_IN, id: SEND_IN, name: titleOf(SEND_IN), description: null, icon: null },
    ...{ actor: leaver.id, target: 'reserve', area: 'one', aimed: true, targets, reaches: targets },
    ...{ cost: 0, spends: [], endsTurn: true, priority: 0, time: 1, params: [], refusal: null },
    ...{ cooldown: 0, cooldownLeft: 0, usesLeft: null, carried: null },
  };
}

function viewActions(scene: Scene, user: CharacterState): ActionView[] {
  if (scene.state.replacing) return [viewSendingIn(scene, user)];
  return actionsOf(scene, user).map((action) => viewAction(scene, user, action));
}

/** Every move that `play` would accept now, waiting included. */
export function legalActions(ruleset: Ruleset, state: GameState): Move[] {
  const scene = sceneWithoutDice(ruleset, state);
  const movesOf = ({ actor, id: action, aimed, targets, refusal }: ActionView): Move[] => {
    if (refusal) return [];
    return aimed ? targets.map((target) => ({ actor, action, target })) : [{ actor, action }];
  };
  return ruleset.turns
    .actors(state)
    .flatMap((user) => [
      ...viewActions(scene, user).flatMap(movesOf),
      { actor: user.id, action: WAIT },
    ]);
}

/** A picture of the state as it is now. Its `actions`, the costly part, are worked out when first read. */
export function view(ruleset: Ruleset, state: GameState, options: ViewOptions = {}): GameView {
  const { characters, outcome } = state;
  const scene = sceneWithoutDice(ruleset, cloneState(state));
  forgetOthersChoices(scene.state, options.teams ?? []);
  const isChoosing = state.phase !== 'playing';
  let actions: ActionView[] | undefined;
  return {
    encounter: scene.encounter && labelOf(scene.encounter),
    scene: scene.encounter?.scene ?? 'battle',
    backdrop: scene.encounter?.backdrop ?? null,
    music: scene.encounter?.music ?? null,
    round: state.round,
    maxRounds: ruleset.turns.isFight ? ruleset.turns.maxRounds : null,
    turn: characters[state.current]?.id ?? null,
    replacing: state.replacing === true,
    order: ruleset.turns.wait
      ? nextTurns(sceneWithoutDice(ruleset, cloneState(state)))
      : turnOrder(state),
    onTimeline: ruleset.turns.wait !== null,
    teams: [...state.teams],
    characters: characters
      .filter(hasArrived)
      .map((character) => viewCharacter(ruleset, state, character)),
    bags: (state.bags ?? [])
      .map((_, team) => viewBag(ruleset, state, team))
      .filter(({ items, gear }) => items.length + gear.length > 0),
    get actions(): ActionView[] {
      return (actions ??= ruleset.turns
        .actors(scene.state)
        .flatMap((user) => viewActions(scene, user)));
    },
    choosesFirst: ruleset.turns.choosesFirst,
    chosen: characters
      .filter(({ index }) => isChoosing && state.pending?.[index])
      .map(({ id }) => id),
    choices: isChoosing ? viewChoices(scene) : [],
    outcome: outcome && { ...outcome },
  };
}
