import type { ActionView, CharacterView, GameView, Move } from '@turnwright/game-core';
import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue';
import type { Odds, OddsOf } from './types.js';

interface Source {
  readonly view: GameView;
  readonly teams: readonly string[];
  readonly odds: OddsOf;
  readonly send: (move: Move) => unknown;
}

export interface Orders {
  /** Those whom the player may move now: one with turns, and any number without. */
  readonly actors: readonly CharacterView[];
  actor: CharacterView | undefined;
  readonly actions: readonly ActionView[];
  /** The action in hand. */
  action: ActionView | undefined;
  params: Record<string, number>;
  /** Whom the action in hand may be aimed at, or would strike. */
  readonly targets: readonly CharacterView[];
  readonly forecasts: ReadonlyMap<string, Odds>;
  /** False while a move is on its way, or earlier ones are still being shown. */
  readonly open: boolean;
  /** Uses the action in hand, unless given another. */
  commit(target?: string, action?: ActionView): Promise<void>;
  wait(): Promise<void>;
}

function targetsOf(
  { characters }: GameView,
  user: CharacterView,
  action: ActionView,
): CharacterView[] {
  if (action.refusal) return [];
  if (action.aimed) return characters.filter(({ id }) => action.targets.includes(id));
  if (action.target !== 'enemy') return [];
  return characters.filter(
    ({ alive, bystander, team }) => alive && !bystander && team !== user.team,
  );
}

/** The move that the player is putting together, with its odds. */
export function useOrders(source: Source, showing: Readonly<Ref<boolean>>): Orders {
  const actors = computed(() => {
    const { characters, turn, maxRounds, outcome } = source.view;
    const mayMove = ({ id, alive }: CharacterView): boolean =>
      maxRounds === null ? alive : id === turn;
    const ours = ({ team }: CharacterView): boolean => team === null || source.teams.includes(team);
    return outcome ? [] : characters.filter((one) => mayMove(one) && ours(one));
  });
  const actorId = ref<string>();
  const actor = computed({
    get: () => actors.value.find(({ id }) => id === actorId.value) ?? actors.value[0],
    set: (chosen) => (actorId.value = chosen?.id),
  });

  const actions = computed(() =>
    source.view.actions.filter((one) => one.actor === actor.value?.id),
  );
  const actionId = ref<string>();
  const action = computed({
    get: () =>
      actions.value.find(({ id }) => id === actionId.value) ??
      actions.value.find(({ refusal }) => !refusal),
    set: (chosen) => (actionId.value = chosen?.id),
  });

  const params = ref<Record<string, number>>({});
  watch(
    () => JSON.stringify([action.value?.actor, action.value?.id]),
    () =>
      (params.value = Object.fromEntries(
        action.value?.params.map((param) => [param.key, param.default]) ?? [],
      )),
    { immediate: true },
  );

  const targets = computed(() =>
    actor.value && action.value ? targetsOf(source.view, actor.value, action.value) : [],
  );
  const moveWith = ({ actor, id, params: asked }: ActionView, target?: string): Move => ({
    actor,
    action: id,
    ...(target !== undefined && { target }),
    ...(asked.length > 0 && id === action.value?.id && { params: { ...params.value } }),
  });

  const forecasts = shallowRef(new Map<string, Odds>());
  watch(
    [targets, params],
    async (_now, _before, onStale) => {
      let stale = false;
      onStale(() => (stale = true));
      forecasts.value = new Map();
      const held = action.value;
      if (held?.target !== 'enemy' && held?.target !== 'anyone') return;
      const told = await Promise.all(
        targets.value.map(async ({ id }) => [id, await source.odds(moveWith(held, id))] as const),
      );
      if (!stale)
        forecasts.value = new Map(told.flatMap(([id, odds]) => (odds ? [[id, odds]] : [])));
    },
    { immediate: true },
  );

  const sending = ref(false);
  const open = computed(() => actor.value !== undefined && !sending.value && !showing.value);
  async function send(move: Move): Promise<void> {
    if (!open.value) return;
    sending.value = true;
    try {
      await source.send(move);
    } finally {
      sending.value = false;
      actionId.value = undefined;
    }
  }

  async function commit(target?: string, held = action.value): Promise<void> {
    if (held && !held.refusal) await send(moveWith(held, held.aimed ? target : undefined));
  }

  async function wait(): Promise<void> {
    if (actor.value) await send({ actor: actor.value.id, action: 'wait' });
  }

  return reactive({
    actors,
    actor,
    actions,
    action,
    params,
    targets,
    forecasts,
    open,
    commit,
    wait,
  });
}
