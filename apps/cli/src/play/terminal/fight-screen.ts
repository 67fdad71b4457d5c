import { describeTurn, say } from '@turnwright/protocols/internal/wording';
import { drawVerdict } from '../board.js';
import type { Match } from '../match.js';
import { colours } from '../text.js';
import { keyHints, type Controls } from './controls.js';
import { battlePage, type LastMove, type Moment } from './pages.js';
import { turnsSince } from './playback.js';
import { actionPrompt, notice, type Panel, type Prompt } from './prompts.js';

/** Milliseconds to read one move before the next is shown. */
const PAUSE = 700;

/** One fight on the full screen. */
export class FightScreen {
  private readonly match: Match;
  private since!: LastMove;
  /** 0 once the player has asked to hurry, until their next move. */
  private pause = PAUSE;

  constructor(
    private readonly controls: Controls,
    /** Each character's last action, where its cursor starts. */
    private readonly lastActions: Map<string, string>,
  ) {
    this.match = controls.match;
    this.showFromRound();
  }

  /** What has happened since the player last moved. */
  get latest(): Moment['events'] {
    return this.match.fightEvents.slice(this.since.events);
  }

  /** Plays until the player has seen the verdict, or leaves. */
  async play(): Promise<void> {
    const { match, controls } = this;
    // A campaign's next fight waits for a command, so the view stays on this one.
    while (!match.view.outcome && !controls.hasLeft) {
      const before = { view: match.view, events: match.view.choosesFirst ? match.fightEvents : [] };
      await (match.session.isBotsTurn ? this.watchBot() : this.takeTurn());
      if (!before.view.choosesFirst) continue;
      for (const moment of turnsSince(before, match.fightEvents)) await this.watch(moment);
    }
    if (controls.hasLeft) return;
    const ending = notice(say('terminal-fight-over'), drawVerdict(match), colours.bold);
    const keys = keyHints(say(match.isCampaign ? 'terminal-keys-go-on' : 'terminal-keys-leave'));
    while (!controls.hasLeft && (await this.ask(ending, keys)) !== 'enter');
  }

  private showFromRound(): void {
    const { fightEvents, view } = this.match;
    const lastRound = fightEvents.findLastIndex(({ type }) => type === 'roundStarted');
    this.since = { events: Math.max(0, lastRound), view };
  }

  /** Shows someone else's turn, for long enough to read it. */
  private async watch(moment?: Moment): Promise<void> {
    if (this.controls.hasLeft) return;
    const { match } = this;
    const panel = notice(
      describeTurn(match.nameOf((moment ?? match).view.turn!), {
        replacing: !moment && match.view.replacing,
      }),
    );
    const keys = keyHints(say('terminal-keys-hurry'));
    if ((await this.ask(panel, keys, this.pause, moment)) !== null) this.pause = 0;
  }

  private async watchBot(): Promise<void> {
    // A secret choice leaves nothing to see.
    if (!this.match.view.choosesFirst) await this.watch();
    if (!this.controls.hasLeft) this.match.playBot();
  }

  private async takeTurn(): Promise<void> {
    const { match } = this;
    this.pause = PAUSE;
    const steps: Prompt[] = [actionPrompt(match, this.lastActions.get(match.view.turn!))];
    let failure: Partial<Panel> = {};
    while (!this.controls.hasLeft) {
      const prompt = steps.at(-1)!;
      const undo = match.session.undoDepth > 0 ? [say('terminal-keys-undo')] : [];
      const back = steps.length > 1 ? [say('terminal-keys-back')] : undo;
      const keys = keyHints(say('terminal-keys-choose'), ...back);
      const key = await this.ask({ ...prompt.panel(), ...failure }, keys);
      failure = {};
      if (key === 'u' && match.session.undo()) return this.showFromRound();
      if (key === 'escape' && steps.length > 1) steps.pop();
      else if (key !== null && key !== 'enter') prompt.press(key);
      const chosen = key === 'enter' ? prompt.choose() : null;
      if (chosen === null) continue;
      if ('panel' in chosen) {
        steps.push(chosen);
        continue;
      }
      this.since = { events: match.fightEvents.length, view: match.view };
      this.lastActions.set(chosen.actor, chosen.action);
      const warning = match.play({ ...chosen, type: 'act' });
      if (warning === null) return;
      failure = { warning };
    }
  }

  private ask(panel: Panel, keys: string, wait?: number, moment?: Moment): Promise<string | null> {
    const { match, since, controls } = this;
    return controls.ask(
      (shown, hints) => battlePage(match, since, shown, hints, moment),
      panel,
      keys,
      wait,
    );
  }
}
