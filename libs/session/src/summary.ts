import type { Cause, GameEvent } from '@turnwright/game-core';

/** What one character did and suffered, counted as the balance lab counts it. */
export interface CharacterSummary {
  readonly id: string;
  /** Health taken from enemies, so no overkill and no friendly fire. */
  readonly dealt: number;
  /** Health lost to damage from anyone. */
  readonly taken: number;
  readonly healed: number;
  /** Enemies brought down. */
  readonly felled: number;
}

/** Works out `cause.author` and `lost` for events that release 1.0 stored without them. */
class Hindsight {
  private readonly health = new Map<string, number>();
  private readonly appliers = new Map<string, string>();

  authorOf({ author, kind, key, character }: Cause): string {
    const applier = kind === 'condition' ? this.appliers.get(`${key} ${character}`) : undefined;
    return author ?? applier ?? character;
  }

  lostTo({ lost, amount, character }: GameEvent<'damaged'>): number {
    return lost ?? Math.min(amount, this.health.get(character) ?? amount);
  }

  note(event: GameEvent): void {
    if ('health' in event) this.health.set(event.character, event.health);
    if (event.type !== 'conditionApplied') return;
    const applier = event.cause ? this.authorOf(event.cause) : event.character;
    this.appliers.set(`${event.condition} ${event.character}`, applier);
  }
}

/** A row for each of a view's `characters`. What a condition does goes to whoever applied it. */
export function summarise(
  characters: readonly { readonly id: string; readonly team: string | null }[],
  events: readonly GameEvent[],
): CharacterSummary[] {
  const rows = new Map(
    characters.map(({ id }) => [id, { id, dealt: 0, taken: 0, healed: 0, felled: 0 }]),
  );
  const teams = new Map(characters.map(({ id, team }) => [id, team]));
  const areEnemies = (a: string, b: string): boolean =>
    a !== b && (teams.get(a) === null || teams.get(a) !== teams.get(b));
  const add = (id: string, figure: Exclude<keyof CharacterSummary, 'id'>, amount: number): void => {
    const row = rows.get(id);
    if (row) row[figure] += amount;
  };

  const hindsight = new Hindsight();
  for (const event of events) {
    if ('cause' in event && event.cause && 'character' in event) {
      const author = hindsight.authorOf(event.cause);
      const isHostile = areEnemies(author, event.character);
      if (event.type === 'healed' || event.type === 'revived') add(author, 'healed', event.amount);
      if (event.type === 'defeated' && isHostile) add(author, 'felled', 1);
      if (event.type === 'damaged') {
        const lost = hindsight.lostTo(event);
        add(event.character, 'taken', lost);
        if (isHostile) add(author, 'dealt', lost);
      }
    }
    if (event.type === 'vitalsChanged' && event.lost) {
      add(event.character, 'taken', event.lost);
      const author = event.cause && hindsight.authorOf(event.cause);
      if (author && areEnemies(author, event.character)) add(author, 'dealt', event.lost);
    }
    hindsight.note(event);
  }
  return [...rows.values()];
}
