import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLField,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { Caller } from './caller.js';
import { sizeOfSelection } from './selection-size.js';

const UNBOUNDED_SCALARS = ['String', 'JSON', 'Numbers'];

/** Introspection's types are shared by every schema in the process, and by graphql's own tools. */
const charged = new WeakSet<object>();

function charge(value: unknown, caller: Caller, info: GraphQLResolveInfo): unknown {
  if (typeof value === 'string') caller.spendOnText(value.length);
  else if (Array.isArray(value)) {
    let width = 1;
    for (const node of info.fieldNodes)
      width += sizeOfSelection(node.selectionSet, info.fragments).width;
    caller.spend(value.length * width);
    if (typeof value[0] === 'string') for (const text of value) caller.spendOnText(text.length);
  } else if (value) caller.spendOnText(JSON.stringify(value).length);
  return value;
}

function chargeForField(field: GraphQLField<unknown, unknown>): void {
  if (charged.has(field)) return;
  charged.add(field);
  const resolve = field.resolve ?? defaultFieldResolver;
  const nullable = !isNonNullType(field.type);
  field.resolve = (parent, args, caller, info) => {
    if (!(caller instanceof Caller)) return resolve(parent, args, caller, info);
    // The first error has said it. One for each field that is left would itself be costly.
    if (nullable && caller.exhausted) return null;
    const value = resolve(parent, args, caller, info);
    return typeof (value as Promise<unknown> | null)?.then === 'function'
      ? (value as Promise<unknown>).then((settled) => charge(settled, caller, info))
      : charge(value, caller, info);
  };
}

/** Makes every list and every text charge its caller for its size, before it is written out. */
export function chargeForFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const unbounded =
        isListType(getNullableType(field.type)) ||
        UNBOUNDED_SCALARS.includes(getNamedType(field.type).name);
      if (unbounded) chargeForField(field);
    }
  }
}
