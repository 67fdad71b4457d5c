import { LIMITS } from '../../limits.js';
import type { Frame } from '../../model/frame.js';
import { floor } from '../../model/numbers.js';
import { isAlive, isPresent } from '../../state/presence.js';
import { findCharacter, freeName } from '../../state/roster.js';
import { join, plainMember } from './joining.js';
import { isOver } from '../turns/outcome.js';
import { comeOn } from './field.js';

/** What one newcomer counts for in a command's budget. */
const JOINING = 20;

export interface Summoning {
  readonly origin: number;
  readonly level: number;
  readonly count: number;
  /** Null: until it falls. */
  readonly turns: number | null;
  readonly endsWithSummoner: boolean;
}

/** The verb `summon`. The fallen keep their places, so they count toward a full fight. */
export function summon(
  frame: Frame,
  { origin, level, count, turns, endsWithSummoner }: Summoning,
): void {
  const { scene, user } = frame;
  const { state } = scene;
  if (isOver(scene) || (turns !== null && turns < 1)) return;
  const { key, name, path } = scene.ruleset.origins[origin]!.class;
  let number = state.characters.filter((other) => other.summoned && other.origin === origin).length;
  // An `entered` trigger may have summoned others meanwhile, or felled the summoner.
  for (let i = 0; i < floor(count) && state.characters.length < LIMITS.members; i++) {
    if (endsWithSummoner && !(isAlive(user) && isPresent(user))) return;
    scene.countWork(JOINING, path);
    do number++;
    while (findCharacter(state, `${key}#${number}`));
    const member = plainMember(
      `${key}#${number}`,
      freeName(state, name),
      origin,
      Math.max(0, Math.min(floor(level), LIMITS.number)),
    );
    const summoned = join(scene, member, state.teams[user.team] ?? null, { summonedBy: frame });
    if (turns !== null) summoned.turnsLeft = Math.min(floor(turns), LIMITS.number);
    if (endsWithSummoner) summoned.summoner = user.index;
    comeOn(scene, summoned);
  }
}
