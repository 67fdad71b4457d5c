import { Document, isScalar, visit } from 'yaml';
import type { Ruleset } from '../model/ruleset.js';

/** The whole ruleset as YAML that loads again and plays the same. */
export function rulesetToYaml(ruleset: Ruleset): string {
  const document = new Document(ruleset.definition, { aliasDuplicateObjects: false });
  const isShort = (item: unknown): boolean =>
    isScalar(item) && /^[\w.-]*$/.test(String(item.value));
  visit(document, {
    Seq: (_, list) => void (list.flow = list.items.length <= 8 && list.items.every(isShort)),
    Map: (_, map, ancestors) =>
      void (map.flow =
        ancestors.length > 4 &&
        map.items.length <= 4 &&
        map.items.every(({ value }) => isShort(value))),
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: true });
}
