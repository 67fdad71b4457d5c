import {
  describeRuleset,
  type EncounterInfo,
  type Ruleset,
  type RulesetInfo,
} from '@turnwright/game-core';
import { isMapping } from '@turnwright/game-core/internal/format';
import { plural } from '@turnwright/protocols/internal/wording';
import { botNames, withLevel } from '@turnwright/simulation';
import { computed, watch, type ComputedRef } from 'vue';
import { useStored } from '../../storage/local.js';
import type { Rules } from '../workspace/rules.js';

/** What the designer has picked. A pick that the rules do not have gives way to the default. */
export interface Picks {
  encounter: string;
  /** 0 plays until the answer is sure. */
  battles: number;
  /** Of every member of each fight's first team. Null leaves them as written. */
  level: number | null;
  seed: string;
  /** By team. */
  bots: Record<string, string>;
}

/** The fight or the campaign that every question is about. */
export interface Setup {
  readonly rules: Rules;
  readonly ruleset: Ruleset;
  readonly info: RulesetInfo;
  readonly encounter: EncounterInfo;
  readonly isCampaign: boolean;
  readonly teams: readonly string[];
  /** Those whose win rate is worth a look: in a campaign, only the party's. */
  readonly studied: readonly string[];
  readonly level: number | null;
  readonly options: { encounter: string; battles?: number; seed: string; bots: Picks['bots'] };
  /** The rules as text, the same for two that give the same figures. */
  readonly definition: string;
  /** Which encounter of which file. */
  readonly subject: string;
  /** All of the setup but `definition`, for a question about the encounter and for one about the whole file. */
  readonly words: string;
  readonly fileWords: string;
}

/** The first is the default, so that the figures keep up with typing. */
export const BATTLE_COUNTS = [1_000, 10_000, 100_000, 1_000_000, 0];

export const isLevel = (level: number): boolean =>
  Number.isInteger(level) && level >= 0 && level <= 9999;

function picksOf(stored: unknown): Picks {
  const { encounter, battles, level, seed, bots } = Object(stored) as Record<string, unknown>;
  return {
    encounter: typeof encounter === 'string' ? encounter : '',
    battles: BATTLE_COUNTS.find((count) => count === battles) ?? BATTLE_COUNTS[0]!,
    level: isLevel(level as number) ? (level as number) : null,
    seed: typeof seed === 'string' ? seed : '1',
    bots: isMapping(bots) ? (bots as Picks['bots']) : {},
  };
}

function setupOf(rules: Rules, ruleset: Ruleset, info: RulesetInfo, picks: Picks): Setup | null {
  const { file, featured = '' } = rules;
  const all = [...info.campaigns, ...info.encounters];
  const named = (key: string): EncounterInfo | undefined => all.find((one) => one.key === key);
  const encounter = named(picks.encounter) ?? named(featured) ?? all[0];
  if (!encounter || !info.hasTurns) return null;
  const teams = encounter.teams.map(({ key }) => key);
  const isCampaign = info.campaigns.includes(encounter);
  const known = botNames(ruleset, encounter.key);
  const bots = Object.fromEntries(
    teams.map((team) => [team, known.find((bot) => bot === picks.bots[team]) ?? 'tactics']),
  );
  const options = {
    encounter: encounter.key,
    battles: picks.battles || undefined,
    seed: picks.seed.trim() || '1',
    bots,
  };
  const { level } = picks;
  const subject = `${encounter.key} in ${file}`;
  const runOf = (unit: string): string =>
    `${picks.battles ? plural(picks.battles, unit) : `${unit}s until sure`}, seed ${options.seed}${level === null ? '' : `, at level ${level}`}`;
  const players = teams.map((team) => `${team} by ${bots[team]}`).join(', ');
  return {
    rules,
    ruleset,
    info,
    encounter,
    isCampaign,
    teams,
    studied: isCampaign ? teams.slice(0, 1) : teams,
    level,
    options,
    definition: JSON.stringify(ruleset.definition),
    subject,
    words: `On ${subject}: ${runOf(isCampaign ? 'campaign' : 'battle')}, ${players}`,
    fileWords: `On all of ${file}: ${runOf('battle')}`,
  };
}

export function useSetup(source: () => Rules | null): {
  picks: Picks;
  info: ComputedRef<RulesetInfo | null>;
  setup: ComputedRef<Setup | null>;
} {
  const picks = useStored('lab.picks', picksOf).value;
  watch(
    () => source()?.featured,
    () => Object.assign(picks, { encounter: '', level: null }),
  );
  const info = computed(() => {
    const rules = source();
    return rules && describeRuleset(rules.ruleset);
  });
  const levelled = computed(() => {
    const ruleset = source()?.ruleset;
    return ruleset && picks.level !== null ? withLevel(ruleset, picks.level) : ruleset;
  });
  const setup = computed(
    () => info.value && setupOf(source()!, levelled.value!, info.value, picks),
  );
  return { picks, info, setup };
}
