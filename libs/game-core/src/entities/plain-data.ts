/**
 * The key of an entity's own data. A # field would throw behind a proxy such as Vue's `reactive`,
 * and a named one could clash with a subclass's.
 */
export const DATA = Symbol('data');

/** Makes Node's `console.log` show these instances' JSON, since it does not call getters. */
export function logAsJson(type: { readonly prototype: { toJSON(): object } }): void {
  Object.defineProperty(type.prototype, Symbol.for('nodejs.util.inspect.custom'), {
    writable: true,
    configurable: true,
    value(
      this: { toJSON(): object },
      depth: number | null,
      options: object,
      inspect: (value: object, options: object) => string,
    ): string {
      // With the depth that is left, or two heroes who refer to each other would never end.
      const { name } = this.constructor;
      return depth !== null && depth < 0
        ? `[${name}]`
        : `${name} ${inspect(this.toJSON(), { ...options, depth })}`;
    },
  });
}

/** The fields that a subclass has added, which `JSON.stringify` would give by itself. */
export function ownFields(entity: object): object {
  return Object.fromEntries(Object.entries(entity));
}
