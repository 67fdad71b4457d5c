import * as z from 'zod';

// What the checks of a stored game and of a stored campaign share.

export const count = z.int().min(0);
export const storedRandom = z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]);
export const storedSpent = z.array(z.object({ id: z.string(), cooldown: count, uses: count }));
export const storedLacks = z.array(z.number().nullable());

/** Throws a `TypeError` that names `what` was expected, and the place that is not so. */
export class StoredReader {
  constructor(private readonly what: string) {}

  demand(holds: boolean, where: string, problem = 'does not fit these rules'): void {
    if (!holds) throw new TypeError(`not ${this.what}: ${where}: ${problem}`);
  }

  parse<T>(shape: z.ZodType<T>, state: unknown): T {
    this.demand(
      typeof state !== 'string',
      'state',
      'this is text. Pass it through JSON.parse first',
    );
    const { data, error } = shape.safeParse(state);
    const issue = error?.issues[0];
    this.demand(!issue, issue?.path.join('.') || 'state', issue?.message);
    return data!;
  }
}
