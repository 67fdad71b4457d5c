// Where all choose first, a choice is secret. The library keeps it out of events and views, and
// this keeps it out of what only a server shows: stored commands, and faults.
import type { Fault } from '@turnwright/game-core';
import { teamOf } from '@turnwright/session';
import type { Entry } from '../storage/records.js';
import { ownTeams } from './access.js';
import { mayTellSecrets, type LiveGame } from './live-game.js';
import type { Access } from './play.types.js';

const WITHHELD: Fault = {
  path: 'turns',
  message: "the rules failed. The place could give a choice away, so only the server's log has it",
};

/** Secret until the game ends, since a choice that was lost or undone is never played. */
export function commandAsSeen(game: LiveGame, access: Access, { command, events }: Entry): object {
  if (command.type !== 'act' || !events.some(({ type }) => type === 'chose')) return command;
  const { type, actor } = command;
  const isOwn = ownTeams(game, access).includes(teamOf(game.state, actor) ?? '');
  return isOwn || mayTellSecrets(game) ? command : { type, actor };
}

/** A round that fails is not played, and the fault's path may name an action that is still secret. */
export function faultAsSeen(
  { rules }: LiveGame,
  { canReferee }: Pick<Access, 'canReferee'>,
  fault: Fault,
): Fault {
  return rules.info.choosesFirst && !canReferee ? WITHHELD : fault;
}
