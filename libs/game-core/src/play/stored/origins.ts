import type { Member, Ruleset } from '../../model/ruleset.js';

function membersAt({ encounters, campaigns }: Ruleset, path: string): readonly Member[] {
  const [section, key = ''] = path.split('.');
  if (section === 'encounters')
    return encounters.get(key)?.teams.flatMap(({ members }) => members) ?? [];
  const campaign = campaigns.get(key);
  const joiners = campaign?.blocks
    .flat()
    .flatMap((task) => (task.kind === 'join' ? task.members : []));
  return [...(campaign?.teams[0]!.members ?? []), ...(joiners ?? [])];
}

const withoutStepNumbers = (path: string | null): string | undefined =>
  path?.replace(/\.steps\.\d+/g, '');

/**
 * Where the stats of the member at this path come from now. It is known by its class and its id within
 * its encounter or campaign, so it may have moved, or have lost its own stats.
 */
export function findOrigin(ruleset: Ruleset, classKey: string, path: string): number | undefined {
  const { origins } = ruleset;
  const found = membersAt(ruleset, path)
    .filter(({ id, origin }) => path.endsWith(`.${id}`) && origins[origin]!.class.key === classKey)
    .map(({ origin }) => origin);
  return (
    found.find((origin) => origins[origin]!.path === path) ??
    found.find(
      (origin) => withoutStepNumbers(origins[origin]!.path) === withoutStepNumbers(path),
    ) ??
    found[0]
  );
}
