import type { CampaignView, GameView } from '@turnwright/game-core';
import { language, translated, type Language } from '@turnwright/protocols/internal/wording';
import type { AnyState, Session, SessionEvent } from '@turnwright/session';

/** A session's views and events in the language in use, each translated once. None may go back to the engine. */
export class ShownGame {
  private spoken: Language | undefined;
  private views = new WeakMap<GameView, GameView>();
  private log: SessionEvent[] = [];

  constructor(private readonly session: Session<AnyState>) {}

  get view(): GameView {
    this.forgetOtherLanguage();
    const { view } = this.session;
    if (!this.views.has(view)) this.views.set(view, translated(view));
    return this.views.get(view)!;
  }

  get campaign(): CampaignView | null {
    return translated(this.session.campaign);
  }

  get history(): readonly SessionEvent[] {
    this.forgetOtherLanguage();
    for (const event of this.session.history.slice(this.log.length))
      this.log.push(translated(event));
    return this.log;
  }

  private forgetOtherLanguage(): void {
    if (this.spoken === language()) return;
    this.spoken = language();
    this.views = new WeakMap();
    this.log = [];
  }
}
