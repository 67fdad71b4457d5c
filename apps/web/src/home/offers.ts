import type { EncounterListing, GamePlan, Host, Roster, RulesetListing } from '../host/host.js';
import { metFights } from '../host/met-fights.js';
import { gameOf, tokenOf, type Encounter } from '../party/draft.js';
import { hasKeptSides, keptSides, partyKey } from '../party/kept-party.js';
import { NAMELESS } from '@turnwright/game-core/internal/text';
import { type Look } from '@turnwright/session/internal/look';
import { type TranslationDefinition } from '@turnwright/game-core/internal/look';

/** A fight or a campaign on Home. With a kept party, `teams` shows that, and `parties` starts it. */
export type Offer = EncounterListing & { readonly parties?: GamePlan['teams'] };

export type Offers = Omit<RulesetListing, 'encounters'> & { readonly encounters: readonly Offer[] };

function withKeptParty(key: string, roster: Roster, encounter: Encounter): Offer {
  const sides = keptSides(key, roster, encounter);
  const parties = gameOf(roster, encounter, { sides, team: '', opponent: 'table' }).teams ?? [];
  const teams = encounter.teams.map((team) => ({
    key: team.key,
    members:
      parties
        .find((party) => party.team === team.key)
        ?.members.map((one) => ({
          id: one.id!,
          ...tokenOf(roster, one),
          name: one.name ?? NAMELESS,
          level: one.level!,
          rolled: [],
        })) ?? team.members,
  }));
  return { ...encounter, teams, parties };
}

/** The host's rulesets and the encounters to offer, each with the party that the player keeps for it. */
export async function offersOf(host: Host): Promise<Offers[]> {
  async function withKeptParties(ruleset: RulesetListing): Promise<Offers> {
    const keyOf = ({ key }: EncounterListing): string => partyKey(host, ruleset.key, key);
    const isAnyKept = ruleset.encounters.some((one) => hasKeptSides(keyOf(one)));
    const roster = isAnyKept && (await host.roster(ruleset.key));
    if (!roster) return ruleset;
    const encounters = roster.encounters.map((one) => withKeptParty(keyOf(one), roster, one));
    return { ...ruleset, encounters };
  }
  const offers = await Promise.all((await host.rulesets()).map(withKeptParties));
  return offers.map((one) => {
    const met = metFights(host, one.key);
    const isOffered = ({ key, hidden, campaigns }: Offer): boolean =>
      !hidden && (campaigns.length === 0 || met.has(key));
    return { ...one, encounters: one.encounters.filter(isOffered) };
  });
}

/** The first game's, in the languages of all, so that the saved games of each can be listed. */
export function lookOfHome(rulesets: readonly Offers[]): Look | undefined {
  const [first, ...others] = rulesets.map(({ look }) => look);
  if (!first) return undefined;
  const all = [...others.reverse(), first];
  const partsIn = (language: string): TranslationDefinition[] =>
    all.map(({ translations }) => (translations?.[language] ?? {}) as TranslationDefinition);
  const translations = [...new Set(all.flatMap(({ languages }) => languages))].map((language) => {
    const texts = Object.assign({}, ...partsIn(language).map((part) => part.texts));
    return [language, { ...partsIn(language).at(-1), texts }] as const;
  });
  return { ...first, translations: Object.fromEntries(translations) };
}
