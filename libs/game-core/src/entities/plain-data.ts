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

/**
 * Writes a number where its subclass keeps it: in a field, or through a setter. A lone getter takes no
 * value, so there `shift` moves the number beneath it by as much.
 */
export function assign<Key extends string>(
  entity: Readonly<Record<Key, number>>,
  key: Key,
  value: number,
  shift: (by: number) => void,
): void {
  if (value !== entity[key] && !Reflect.set(entity, key, value)) shift(value - entity[key]);
}
