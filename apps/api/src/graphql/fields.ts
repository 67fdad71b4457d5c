import type { Type } from '@nestjs/common';
import { Field, ObjectType, registerEnumType, type ReturnTypeFunc } from '@nestjs/graphql';
import type { GraphQLScalarType } from 'graphql';

// Every type spells its name out, since the CLI's bundler renames classes.

/** The values that a GraphQL type can carry: a list, a scalar, an object or an enum. */
// prettier-ignore
type ValueOf<Declared> =
  Declared extends readonly (infer Item)[] ? readonly ValueOf<Item>[]
  : Declared extends StringConstructor ? string
  : Declared extends BooleanConstructor ? boolean
  : Declared extends GraphQLScalarType<infer Value, unknown> ? Value
  : Declared extends abstract new (...args: never) => infer Instance ? Instance
  : Declared[keyof Declared];

/** Declares a field. It type-checks only on a property whose values its GraphQL type can carry. */
export interface FieldFor<in Value> {
  <Key extends string>(target: { readonly [K in Key]?: Value }, key: Key, getter?: unknown): void;
  /** Never set. It lets the type checker compare two fields. */
  readonly takes?: (value: Value) => void;
}

/** A field that always has a value. These helpers make the description impossible to forget. */
export function Always<T>(type: () => T, description: string): FieldFor<ValueOf<T>> {
  return Field(type as ReturnTypeFunc, { description }) as PropertyDecorator;
}

/** A field that may be null, or in an input left out. */
export function Maybe<T>(
  type: () => T,
  description: string,
): FieldFor<ValueOf<T> | null | undefined> {
  return Field(type as ReturnTypeFunc, { description, nullable: true }) as PropertyDecorator;
}

/** A list that the library may leave out. */
export function OrEmpty<T>(type: () => T, description: string): FieldFor<ValueOf<T> | undefined> {
  return Field(type as ReturnTypeFunc, { description, defaultValue: [] }) as PropertyDecorator;
}

/** One field for each property of `View`, the optional ones too. */
export type FieldsOf<View> = { readonly [Key in keyof View]-?: FieldFor<View[Key]> };

/** The GraphQL type of something that a library gives. A missing, extra or mistyped field fails the type check. */
export function objectType<View>(
  name: string,
  description: string,
  fields: FieldsOf<View>,
  parent?: () => object,
): Type<View> {
  const type = class {};
  Object.defineProperty(type, 'name', { value: name });
  for (const [key, declare] of Object.entries<FieldFor<never>>(fields))
    declare(type.prototype, key);
  ObjectType(name, { description, implements: parent })(type);
  return type as Type<View>;
}

/** An enum whose values are spelled as in a rules file or the library. */
export function wordEnum<Word extends string>(
  name: string,
  description: string,
  meanings: Record<Word, string>,
): Record<string, Word> {
  const words = Object.keys(meanings) as Word[];
  const values = Object.fromEntries(words.map((word) => [word, word]));
  const valuesMap = Object.fromEntries(
    words.map((word) => [word, { description: meanings[word] }]),
  );
  registerEnumType(values, { name, description, valuesMap });
  return values;
}
