/** A queue of games, each in it once, of which a few are worked on at a time. */
export class GameQueue {
  readonly #waiting = new Set<string>();
  readonly #working = new Map<string, Promise<void>>();
  #next: NodeJS.Immediate | undefined;
  #stopped = false;

  /** `work` must not reject. */
  constructor(
    private readonly width: number,
    private readonly work: (id: string) => Promise<void>,
  ) {}

  get length(): number {
    return this.#waiting.size;
  }

  add(id: string): void {
    this.#waiting.add(id);
    this.schedule();
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearImmediate(this.#next);
    await Promise.all(this.#working.values());
  }

  /** A game that is under way would only wait for itself, in a place that another could use. */
  private firstIdle(): string | undefined {
    for (const id of this.#waiting) if (!this.#working.has(id)) return id;
    return undefined;
  }

  /** One game starts in each turn of the event loop, so requests are read between any two. */
  private schedule(): void {
    if (this.#stopped || this.#next || this.#working.size >= this.width) return;
    const id = this.firstIdle();
    if (id === undefined) return;
    this.#next = setImmediate(() => {
      this.#next = undefined;
      this.#waiting.delete(id);
      const work = this.work(id).then(() => {
        this.#working.delete(id);
        this.schedule();
      });
      this.#working.set(id, work);
      this.schedule();
    });
  }
}
