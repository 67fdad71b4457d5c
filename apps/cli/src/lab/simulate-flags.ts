// What `simulate` is asked, and which encounters and campaigns that is about.
import type { Ruleset } from '@turnwright/game-core';
import { ENEMIES } from '@turnwright/game-core/internal/format';
import { printable, quote, unknownWord } from '@turnwright/game-core/internal/text';
import { botNames, type Axis, type ListAxis } from '@turnwright/simulation';
import { InputError } from '../shared/errors.js';
import { requireEncounter } from '../shared/rules.js';
import type { LabFlags } from './flags.js';
import { runOptionsOf } from './run-options.js';
import type { TableName } from './text/csv.js';

export interface SimulateFlags extends LabFlags {
  readonly rules: string;
  readonly sweep?: readonly (Axis | ListAxis<string>)[];
  readonly parties?: readonly string[];
  readonly ablate?: boolean;
  readonly only?: readonly string[];
  readonly fairLevel?: number;
  readonly party?: readonly string[];
  readonly from?: string;
  readonly level?: number;
  readonly team?: string;
  readonly csv?: boolean;
  readonly table?: TableName;
  readonly watch?: string;
}

type Encounter = NonNullable<ReturnType<Ruleset['encounters']['get']>>;

/** Whether the flags ask about the rules with changes, and not as they are. */
export const varies = ({ sweep, ablate, parties }: SimulateFlags): boolean =>
  Boolean(sweep ?? ablate ?? parties);

export const playable = (
  { encounters, campaigns }: Ruleset,
  key: string,
): Pick<Encounter, 'name' | 'teams'> =>
  encounters.get(key) ?? campaigns.get(key) ?? { name: 'The fight', teams: [] };

/** Whether the flags ask for what encounters have, and for what campaigns have. */
function kindsAsked({ fairLevel, table }: SimulateFlags): {
  encounters: boolean;
  campaigns: boolean;
} {
  const isShared = table === undefined || table === 'teams';
  const isOfRoad = table === 'fights' || table === 'choices';
  return { encounters: !isOfRoad, campaigns: fairLevel === undefined && (isShared || isOfRoad) };
}

export function encountersOf(
  ruleset: Ruleset,
  named: readonly string[],
  flags: SimulateFlags,
): readonly string[] {
  const { rules, team } = flags;
  const { bot, bots } = runOptionsOf(flags);
  const asked = kindsAsked(flags);
  const all = [
    ...(asked.encounters ? ruleset.encounters.keys() : []),
    ...(asked.campaigns ? ruleset.campaigns.keys() : []),
  ];
  const keys = named.length > 0 ? named : all;
  const kind = asked.encounters ? 'encounters' : 'campaigns';
  if (
    (flags.level ?? flags.party) !== undefined &&
    team === ENEMIES &&
    keys.some((key) => ruleset.campaigns.has(key))
  )
    throw new InputError(
      `in a campaign, ${flags.party ? '--party sets only the members' : '--level sets only the level'} of the party. Name an encounter`,
    );
  if (keys.length === 0)
    throw new InputError(`${quote(rules)} has no ${kind} to simulate. Add one under \`${kind}\``);
  for (const key of keys) {
    requireEncounter(ruleset, key, rules);
    if (!all.includes(key)) {
      const flag = flags.table ? `--table ${flags.table}` : '--fair-level';
      throw new InputError(`${flag} is for ${kind}, and ${quote(key)} is not one`);
    }
    const teams = playable(ruleset, key).teams.map((one) => one.key);
    const demand = (kind: string, word: string | undefined, known: string[]): void => {
      if (word !== undefined && !known.includes(word))
        throw new InputError(`in ${printable(key)}: ${unknownWord(kind, word, known)}`);
    };
    demand('team', team, teams);
    // A sweep or an ablation asks about one encounter at a time, so all are checked here first.
    if (!varies(flags)) continue;
    for (const named of Object.keys(bots)) demand('team', named, teams);
    for (const name of [bot, ...Object.values(bots)]) demand('bot', name, botNames(ruleset, key));
  }
  return keys;
}
