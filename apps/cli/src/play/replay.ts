import { restoreRuleset } from '@turnwright/game-core';
import type { Languages } from '@turnwright/game-core/internal/look';
import { say, translated } from '@turnwright/protocols/internal/wording';
import { kindOf } from '@turnwright/session/internal/hosts';
import { printJson, printLines } from '../shared/output.js';
import { LanguageChoice } from './language.js';
import { readSave } from './save-file.js';
import { printEvents } from './narration.js';
import { wrap } from './text.js';

export interface ReplayFlags {
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly language?: string;
}

/** A story is told even from rules that no longer load, though then without their translations. */
function languagesOf(rules: string): Languages {
  try {
    const restored = restoreRuleset(JSON.parse(rules));
    return restored.ok ? restored.ruleset.definition : {};
  } catch {
    return {};
  }
}

/** Tells the stored events, and plays nothing again, so no change to the engine can alter the story. */
export function replay(file: string, { explain, json, language }: ReplayFlags): void {
  const { title, seed, team, rules, state, events } = readSave(file);
  if (json) return printJson({ title, seed, team, events });
  new LanguageChoice(language).speakAs(languagesOf(rules));
  printLines(wrap(say('terminal-title', translated({ title, seed }))));
  printEvents(translated(events), { explain });
  const isFight = kindOf(state).name === 'fight';
  const ending = isFight ? 'gameEnded' : 'campaignEnded';
  const last = events.findLast(({ type }) => [ending, 'fightStarted', 'turnedBack'].includes(type));
  if (last?.type !== ending)
    printLines(wrap(say(isFight ? 'terminal-fight-goes-on' : 'terminal-campaign-goes-on')));
}
