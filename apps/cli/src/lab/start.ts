// What `simulate` plays, where that is not the rules' own line-up.
import type { CampaignState, GameState, Party, Ruleset } from '@turnwright/game-core';
import { decodeText } from '@turnwright/game-core/internal/decode';
import { isMapping, LIMITS } from '@turnwright/game-core/internal/format';
import { restoreSave } from '@turnwright/session';
import { parse } from 'yaml';
import { readSave } from '../play/save-file.js';
import { FileError, readTextFile } from '../shared/files.js';

export interface Start {
  readonly teams?: readonly Party[];
  readonly state?: GameState | CampaignState;
}

export function openSave(file: string): { ruleset: Ruleset; state: GameState | CampaignState } {
  const restored = restoreSave(readSave(file));
  if (restored.ok) return restored;
  throw new FileError(file, restored.reason);
}

/** One member or a list of them, in JSON or YAML. The engine checks each. */
export function readMembers(file: string): Party['members'] {
  const text = decodeText(readTextFile(file, LIMITS.fileBytes), ['utf-8']);
  let members: unknown[];
  try {
    members = [parse(text, { logLevel: 'error' }) as unknown].flat();
  } catch (error) {
    throw new FileError(file, (error as Error).message.split('\n')[0]!.replace(/:$/, ''));
  }
  if (members.length > 0 && members.every((member) => isMapping(member) && 'class' in member))
    return members as unknown as Party['members'];
  throw new FileError(
    file,
    'expected an exported hero, or a list of members such as { class: mage, level: 3 }',
  );
}
