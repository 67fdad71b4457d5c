import type { EncounterListing, GamePlan, Host, Roster, RulesetListing } from '../host/host.js';
import { metFights } from '../host/met-fights.js';
import { gameOf, nameless, type Encounter } from '../party/draft.js';
import { hasKeptSides, keptSides, partyKey } from '../party/kept-party.js';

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
          name: one.name ?? nameless(),
          class: one.class,
          icon: roster.classes.find((kind) => kind.key === one.class)?.icon ?? null,
          level: one.level!,
          alive: true,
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
