import { Document, isScalar, visit } from 'yaml';
import type { Ruleset } from '../model/ruleset.js';
import { printableLines } from '../text/words.js';

/** The definition with its default type named, so that sorting its keys changes nothing. */
function withDefaultType({ definition, damageTypes }: Ruleset): object {
  if (damageTypes.length < 2 || definition.defaultDamageType !== undefined) return definition;
  return { ...definition, defaultDamageType: damageTypes[0]!.key };
}

/** The whole ruleset as YAML that loads again and plays the same. */
export function rulesetToYaml(ruleset: Ruleset): string {
  const document = new Document(withDefaultType(ruleset), { aliasDuplicateObjects: false });
  const isShort = (item: unknown): boolean =>
    isScalar(item) && /^[\w.-]*$/.test(String(item.value));
  visit(document, {
    // Only in double quotes do the escapes below keep their meaning.
    Scalar(_, scalar) {
      const text = String(scalar.value);
      if (printableLines(text) !== text) scalar.type = 'QUOTE_DOUBLE';
    },
    Seq: (_, list) => void (list.flow = list.items.length <= 8 && list.items.every(isShort)),
    Map: (_, map, ancestors) =>
      void (map.flow =
        ancestors.length > 4 &&
        map.items.length <= 4 &&
        map.items.every(({ value }) => isShort(value))),
  });
  return printableLines(document.toString({ lineWidth: 0, flowCollectionPadding: true }));
}
