import { restoreRuleset } from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import {
  makeSave,
  parseSave,
  restoreSave,
  Session,
  startAny,
  type AnyCommand,
  type AnyState,
} from '@turnwright/session';
import definition from './rules.yaml';

const SLOT = 'lighthouse';
const bots = [{ team: 'enemies' }];

function begin(): Session<AnyState> {
  // Unlike `compileRuleset`, this needs no built-in, so the page carries none.
  const rules = restoreRuleset(definition);
  if (!rules.ok) throw new Error(rules.problems[0]?.message);
  const seed = String(Math.random());
  const start = startAny(rules.ruleset, { encounter: 'night', seed });
  if (!start.ok) throw new Error((start.refusal ?? start.fault).message);
  return new Session({ ruleset: rules.ruleset, seed, bots }, start);
}

function resume(): Session<AnyState> | null {
  const parsed = parseSave(localStorage.getItem(SLOT) ?? '');
  if (!parsed.ok) return null;
  const { seed, events } = parsed.save;
  const game = restoreSave(parsed.save);
  return game.ok
    ? new Session({ ruleset: game.ruleset, seed, bots }, { state: game.state, events })
    : null;
}

function save({ table: { ruleset, seed }, state, events }: Session<AnyState>): void {
  const about = { title: ruleset.name, seed: String(seed), team: 'party', bot: 'tactics' };
  const rules = JSON.stringify(ruleset.definition);
  localStorage.setItem(SLOT, makeSave({ ...about, rules, state, events }));
}

/** What the player can do now, each with the words for its button. */
function commandsOf({ campaign, view }: Session<AnyState>): [string, AnyCommand][] {
  if (campaign?.stage === 'beforeFight') return [['Fight', { type: 'proceed' }]];
  if (campaign?.stage === 'choice')
    return campaign.options.map(({ name }, option) => [name, { type: 'choose', option }]);
  return view.actions
    .filter(({ refusal }) => !refusal)
    .map(({ name, actor, id, aimed, targets }) => [
      name,
      { type: 'act', actor, action: id, target: aimed ? targets[0] : undefined },
    ]);
}

function button(text: string, next: () => Session<AnyState>): HTMLElement {
  const onclick = (): void => show(next());
  return Object.assign(document.createElement('button'), { textContent: text, onclick });
}

function show(session: Session<AnyState>): void {
  while (session.isBotsTurn) if (!session.playBot().ok) break;
  save(session);
  const buttons = commandsOf(session).map(([text, command]) =>
    button(text, () => (session.play(command), session)),
  );
  document.querySelector('#log')!.textContent = session.events.map(narrate).join('\n');
  document.querySelector('#choices')!.replaceChildren(...buttons, button('Start anew', begin));
}

show(resume() ?? begin());
