import { LIMITS } from '../../limits.js';
import type { Frame } from '../../model/frame.js';
import { floor } from '../../model/numbers.js';
import { findCharacter, freeName } from '../../state/roster.js';
import { join, plainMember } from './joining.js';
import { isOver } from '../turns/outcome.js';

/** What one newcomer counts for in a command's budget. */
const JOINING = 20;

/** The verb `summon`. The fallen keep their places, so they count toward a full fight. */
export function summon(frame: Frame, origin: number, level: number, count: number): void {
  const { scene, user } = frame;
  const { state } = scene;
  if (isOver(scene)) return;
  const { key, name, path } = scene.ruleset.origins[origin]!.class;
  const room = Math.min(floor(count), LIMITS.members - state.characters.length);
  let number = state.characters.filter((other) => other.summoned && other.origin === origin).length;
  for (let i = 0; i < room; i++) {
    scene.countWork(JOINING, path);
    do number++;
    while (findCharacter(state, `${key}#${number}`));
    const member = plainMember(
      `${key}#${number}`,
      freeName(state, name),
      origin,
      Math.max(0, Math.min(floor(level), LIMITS.number)),
    );
    join(scene, member, state.teams[user.team] ?? null, { summonedBy: frame }).joinsRound =
      state.round + 1;
  }
}
