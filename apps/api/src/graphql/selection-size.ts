import { Kind, type FragmentDefinitionNode, type SelectionSetNode } from 'graphql';

interface Size {
  readonly depth: number;
  /** Fields and spreads, with fragments written out. */
  readonly fields: number;
  /** The fields that one object answers. Of fragments on different types, only the largest counts. */
  readonly width: number;
}

const LEAF: Size = { depth: 0, fields: 0, width: 0 };

// Remembering each size keeps fragments that double at every level from taking for ever.
const sizes = new WeakMap<SelectionSetNode, Size>();

/** The fragments must exist, and have no cycle. */
export function sizeOfSelection(
  selectionSet: SelectionSetNode | undefined,
  fragments: Readonly<Record<string, FragmentDefinitionNode>>,
): Size {
  if (!selectionSet) return LEAF;
  const known = sizes.get(selectionSet);
  if (known) return known;
  let [depth, fields, width] = [0, 0, 0];
  const widthByType = new Map<string, number>();
  for (const selection of selectionSet.selections) {
    const node =
      selection.kind === Kind.FRAGMENT_SPREAD ? fragments[selection.name.value]! : selection;
    const inner = sizeOfSelection(node.selectionSet, fragments);
    const own = node.kind === Kind.FIELD ? 1 : 0;
    const type = node.kind === Kind.FIELD ? undefined : node.typeCondition?.name.value;
    depth = Math.max(depth, own + inner.depth);
    fields += 1 + inner.fields;
    if (type === undefined) width += own + inner.width;
    else widthByType.set(type, (widthByType.get(type) ?? 0) + inner.width);
  }
  const size = { depth, fields, width: width + Math.max(0, ...widthByType.values()) };
  sizes.set(selectionSet, size);
  return size;
}
