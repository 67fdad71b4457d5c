import { rulesJsonSchema } from '@turnwright/game-core/yaml';
import type { Path } from './place.js';

/** The parts of JSON Schema that the format uses. */
export interface Shape {
  readonly $ref?: string;
  readonly anyOf?: readonly Shape[];
  readonly allOf?: readonly Shape[];
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly definitions?: Readonly<Record<string, Shape>>;
}

let schema: Shape | undefined;

function alternatives(shape: Shape): Shape[] {
  const target = shape.$ref && schema?.definitions?.[shape.$ref.split('/').at(-1)!];
  const inner = target ? [target] : (shape.anyOf ?? shape.allOf);
  return inner ? inner.flatMap(alternatives) : [shape];
}

function inside(
  { items, properties, additionalProperties }: Shape,
  step: Path[number],
): Shape | undefined {
  if (step === 0) return items;
  if (properties && Object.hasOwn(properties, step)) return properties[step];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

/** Every form that the format allows at a path. */
export function shapesAt(path: Path): Shape[] {
  schema ??= rulesJsonSchema() as Shape;
  return path.reduce<Shape[]>(
    (shapes, step) => shapes.flatMap((shape) => inside(shape, step) ?? []).flatMap(alternatives),
    [schema],
  );
}
