import type { ActionView, CharacterView, GameView, Move } from '@turnwright/game-core';
import { actorsFor, canChoose } from '@turnwright/session';
import { computed, reactive, ref, watch, type Ref } from 'vue';
import type { Odds, OddsOf } from '../host/types.js';
import { useForecasts } from './use-forecasts.js';

interface Source {
  readonly view: GameView;
  readonly teams: readonly string[];
  readonly odds: OddsOf;
  readonly send: (move: Move) => unknown;
}

export interface MoveDraft {
  /** Those whom the player may move now: one with turns, and any number without. */
  readonly actors: readonly CharacterView[];
  actor: CharacterView | undefined;
  readonly actions: readonly ActionView[];
  /** The chosen action. */
  action: ActionView | undefined;
  readonly params: Readonly<Record<string, number>>;
  setParam(key: string, value: number): void;
  /** Whom the chosen action may be aimed at, or would strike. */
  readonly targets: readonly CharacterView[];
  readonly forecasts: ReadonlyMap<string, Odds>;
  /** Notes the target that the pointer or the keyboard is on. */
  aimAt(target: string): void;
  /** On a timeline, the next turns as the action would leave them, on that target or else the first. */
  readonly order: readonly string[] | undefined;
  /** False while a move is on its way, or earlier ones are still being shown. */
  readonly open: boolean;
  /** Uses the chosen action, unless given another. */
  commit(target?: string, action?: ActionView): Promise<void>;
  wait(): Promise<void>;
}

/** The move that the player is putting together, with its odds. */
export function useMoveDraft(source: Source, showing: Readonly<Ref<boolean>>): MoveDraft {
  const actors = computed(() => actorsFor(source.view, source.teams));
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

  // A view judges an action by its params' defaults. Where it refuses those, the host is asked for
  // the odds on everyone, and gives them only for the targets that the player's own values allow.
  const candidates = computed(() => {
    const chosen = action.value;
    if (!chosen || !canChoose(chosen) || chosen.target === 'self') return [];
    return source.view.characters.filter(({ id }) => chosen.refusal || chosen.reaches.includes(id));
  });
  const moveWith = ({ actor, id, params: asked }: ActionView, target?: string): Move => ({
    actor,
    action: id,
    ...(target !== undefined && { target }),
    ...(asked.length > 0 && id === action.value?.id && { params: { ...params.value } }),
  });

  const forecasts = useForecasts(
    () => {
      const chosen = action.value;
      if (!chosen || source.view.replacing) return [];
      const isOwn = chosen.target === 'self' && canChoose(chosen);
      const ids = isOwn ? [chosen.actor] : candidates.value.map(({ id }) => id);
      return ids.map((id) => [id, moveWith(chosen, id)]);
    },
    (move) => source.odds(move),
  );

  const targets = computed(() =>
    candidates.value.filter(({ id }) => !action.value?.refusal || forecasts.value.has(id)),
  );

  const aimedAt = ref<string>();
  const order = computed(() => {
    const odds = forecasts.value.get(aimedAt.value ?? '') ?? [...forecasts.value.values()][0];
    return odds?.order?.length ? odds.order : undefined;
  });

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

  async function commit(target?: string, chosen = action.value): Promise<void> {
    if (chosen && canChoose(chosen))
      await send(moveWith(chosen, chosen.aimed ? target : undefined));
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
    setParam: (key: string, value: number) =>
      void (params.value = { ...params.value, [key]: value }),
    targets,
    forecasts,
    aimAt: (target: string) => void (aimedAt.value = target),
    order,
    open,
    commit,
    wait,
  });
}
