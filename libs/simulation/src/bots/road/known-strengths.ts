// Measuring a strength costs more than a fight, so each is measured once.
import {
  cloneState,
  MANA,
  NONE,
  Scene,
  unlessFault,
  type Campaign,
  type CharacterState,
  type Journey,
} from '@turnwright/game-core/internal/engine';
import { Key } from '../key.js';
import {
  measure,
  putOn,
  storesOf,
  UNKNOWN,
  type Fitting,
  type Stop,
  type Strength,
} from './strength.js';

/** By a member's key, and then by the piece that it tries on. What is measured follows from those alone. */
type Memory = Map<string, Map<string, Strength>>;

const MOST_REMEMBERED = 50_000;
const memories = new WeakMap<Campaign, Memory>();
let shared: { readonly kin: string; readonly memory: Memory } | undefined;

/** Lets campaigns of one kin use each other's measurements. */
export function shareStrengths(campaign: Campaign, kin: string): void {
  if (shared?.kin !== kin) shared = { kin, memory: new Map() };
  memories.set(campaign, shared.memory);
}

/** A member's strength as it is, or with a piece put on. */
export function strengthsOf(
  journey: Stop,
  member: CharacterState,
): (fitting: Fitting | null) => Strength {
  const { ruleset, campaign, state, task } = journey;
  // Away from a fight the next fight is not known yet, so one from about this far along stands in.
  const fight =
    task?.kind === 'fight'
      ? task
      : (campaign.fights[state.attempts - state.retries] ?? campaign.fights.at(-1));
  const { id, origin, level, held, own, learned, statSeed } = member;
  const key = new Key()
    .add(fight?.row ?? NONE)
    .addText(id)
    .add(origin)
    .add(level)
    .add(statSeed ? 1 : 0);
  for (const { trait, stacks } of held)
    if (ruleset.traits[trait]!.kind !== 'condition') key.add(trait).add(stacks);
  const lacks = held.flatMap((one) => one.lacks ?? []);
  key.addText(
    [
      ...storesOf(journey, member).slice(MANA + 1),
      ...lacks,
      ...(state.party.variables ?? []),
    ].join(),
  );
  if (own.length + learned.length > 0) key.addText(JSON.stringify([own, learned]));
  const memory = memories.get(campaign) ?? memories.set(campaign, new Map()).get(campaign)!;
  if (memory.size >= MOST_REMEMBERED) memory.clear();
  const name = `${key.low} ${key.high}`;
  const known = memory.get(name) ?? memory.set(name, new Map()).get(name)!;
  return (fitting) => {
    const { piece, replacing } = fitting ?? {};
    const tried = piece
      ? `${piece.gear} ${piece.lacks} ${piece.wearer === id} ${replacing?.index}`
      : '';
    // A fault in a turn that is only imagined may never happen in play.
    if (!known.has(tried))
      known.set(
        tried,
        unlessFault(() => measure(journey, fight, member, fitting), UNKNOWN),
      );
    return known.get(tried)!;
  };
}

/** What a member's strength would next be found to be, once it had really put the piece on. */
export function strengthAfter(
  journey: Journey,
  { index }: CharacterState,
  fitting: Fitting,
): Strength {
  const { ruleset, campaign, state, task } = journey;
  const scene = new Scene(ruleset, cloneState(state.party));
  const wearer = scene.state.characters[index]!;
  return unlessFault(() => {
    putOn(scene, wearer, fitting);
    return strengthsOf({ ruleset, campaign, state, task, scene }, wearer)(null);
  }, UNKNOWN);
}
