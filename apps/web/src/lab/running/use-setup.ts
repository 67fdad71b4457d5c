import {
  describeRuleset,
  type EncounterInfo,
  type Ruleset,
  type RulesetInfo,
} from '@turnwright/game-core';
import { isMapping } from '@turnwright/game-core/internal/format';
import { botNames, type SimulateOptions } from '@turnwright/simulation';
import { computed, watch, type ComputedRef } from 'vue';
import { useStored } from '../../ui/storage.js';
import type { Rules } from '../editing/use-draft.js';

/** What the designer has picked. A pick that the rules do not have gives way to the default. */
export interface Picks {
  encounter: string;
  battles: number;
  seed: string;
  /** By team. */
  bots: Record<string, string>;
}

/** The fight or the campaign that every question is about. */
export interface Setup {
  readonly ruleset: Ruleset;
  readonly info: RulesetInfo;
  readonly encounter: EncounterInfo;
  readonly isCampaign: boolean;
  readonly teams: readonly string[];
  /** Those whose win rate is worth a look: in a campaign, only the party's. */
  readonly studied: readonly string[];
  readonly options: Required<Omit<SimulateOptions, 'bot'>>;
  /** The same for two setups that give the same figures. */
  readonly fingerprint: string;
}

/** The first is the default, so that the figures keep up with typing. */
export const BATTLE_COUNTS = [1_000, 10_000, 100_000, 1_000_000];

function picksOf(stored: unknown): Picks {
  const { encounter, battles, seed, bots } = isMapping(stored)
    ? stored
    : ({} as Record<string, unknown>);
  return {
    encounter: typeof encounter === 'string' ? encounter : '',
    battles: BATTLE_COUNTS.find((count) => count === battles) ?? BATTLE_COUNTS[0]!,
    seed: typeof seed === 'string' ? seed : '1',
    bots: isMapping(bots) ? (bots as Picks['bots']) : {},
  };
}

function setupOf({ ruleset, featured = '' }: Rules, info: RulesetInfo, picks: Picks): Setup | null {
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
    battles: picks.battles,
    seed: picks.seed.trim() || '1',
    bots,
  };
  return {
    ruleset,
    info,
    encounter,
    isCampaign,
    teams,
    studied: isCampaign ? teams.slice(0, 1) : teams,
    options,
    fingerprint: JSON.stringify([ruleset.definition, options]),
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
    () => (picks.encounter = ''),
  );
  const info = computed(() => {
    const rules = source();
    return rules && describeRuleset(rules.ruleset);
  });
  const setup = computed(() => info.value && setupOf(source()!, info.value, picks));
  return { picks, info, setup };
}
