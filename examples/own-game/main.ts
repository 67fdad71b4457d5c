import { restoreRuleset } from '@turnwright/game-core';
import { narrate } from '@turnwright/protocols';
import { Session, type AnyCommand, type SessionOptions } from '@turnwright/session';
import definition from './rules.yaml';

const SLOT = 'lighthouse';
const save: SessionOptions['save'] = (_step, text) => localStorage.setItem(SLOT, text.whole());

// Unlike `compileRuleset`, this needs no built-in, so the page carries none.
const loaded = restoreRuleset(definition);
if (!loaded.ok) throw new Error(loaded.problems[0]?.message);
const rules = loaded.ruleset;

function begin(): Session {
  const session = Session.start(rules, { encounter: 'night', save });
  // The game reads no clock, so what comes from outside comes as a command.
  const isDark = new Date().getHours() >= 20;
  session.play({ type: 'effects', effects: [{ remember: { dark: isDark } }] });
  return session;
}

function resume(): Session | null {
  const text = localStorage.getItem(SLOT);
  if (text === null) return null;
  const session = Session.load(text, { save });
  // If today's rules lack something that this game uses, it goes on under its own.
  session.patch(rules);
  return session;
}

/** What the player can do now, each with the words for its button. */
function commandsOf({ campaign, view }: Session): [string, AnyCommand][] {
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

function button(text: string, next: () => Session): HTMLElement {
  const onclick = (): void => show(next());
  return Object.assign(document.createElement('button'), { textContent: text, onclick });
}

function show(session: Session): void {
  session.playBots();
  const buttons = commandsOf(session).map(([text, command]) =>
    button(text, () => (session.play(command), session)),
  );
  document.querySelector('#log')!.textContent = session.events.map(narrate).join('\n');
  document.querySelector('#choices')!.replaceChildren(...buttons, button('Start anew', begin));
}

show(resume() ?? begin());
