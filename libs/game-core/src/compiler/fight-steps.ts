import type { StepDefinition } from '../format/campaigns.js';
import type { MemberDefinition } from '../format/encounters.js';
import { unknownKey } from '../format/problems.js';
import type { FightTask } from '../model/campaign.js';
import type { Encounter } from '../model/ruleset.js';
import { quote } from '../text/words.js';
import type { Context } from './context.js';
import type { Parts } from './parts.js';

interface Surroundings {
  readonly parts: Parts;
  readonly encounters: ReadonlyMap<string, Encounter>;
  readonly party: readonly MemberDefinition[];
}

/** An encounter that lists its monsters first would set the party against its own kind. */
function doubtOfSide({ teams }: Encounter, { party, parts }: Surroundings): string | undefined {
  const own = teams.find(({ members }) =>
    members.some(({ origin }) =>
      party.some((hero) => hero.class === parts.origins[origin]?.class?.key),
    ),
  );
  if (!own || own === teams[0]) return undefined;
  return `the party takes the place of the first team, ${quote(teams[0]!.key)}, and so fights ${quote(own.key)}, which has its classes. Add \`team: ${own.key}\` to this step, or \`team: ${teams[0]!.key}\` if that is meant`;
}

/** Undefined follows a mistake. */
export function compileFight(
  step: StepDefinition,
  context: Context,
  row: number,
  around: Surroundings,
): FightTask | undefined {
  const here = context.at('fight');
  const encounter = around.encounters.get(step.fight!);
  if (!encounter) {
    here.report(unknownKey('encounter', step.fight!, around.encounters.keys()));
    return undefined;
  }
  const teams = encounter.teams.map(({ key }) => key);
  const team = step.team === undefined ? 0 : teams.indexOf(step.team);
  if (team < 0) context.at('team').report(unknownKey('team', step.team!, teams));
  const others = encounter.teams.flatMap(({ key, members }, t) =>
    members.flatMap((member) =>
      member.bystander || member.arrivesLater || t !== team ? { member, team: key } : [],
    ),
  );
  context.spend(others.length);
  const stays = others.map(({ member }) => member.id);
  const twin = team >= 0 && stays.find((id) => context.words.members.has(id));
  const doubt = step.team === undefined ? doubtOfSide(encounter, around) : undefined;
  if (twin)
    here.report(
      doubt ??
        `the party and this fight both have a ${quote(twin)}. Give one of them another \`id\``,
    );
  else if (doubt) here.reportSlip('PARTY_ON_WRONG_SIDE', doubt);
  for (const key of ['wins', 'events'] as const) {
    const missing = encounter[key]
      .flatMap(({ members }) => members)
      .find((id) => !stays.includes(id) && !context.words.members.has(id));
    if (missing !== undefined && team >= 0)
      here.reportSlip(
        'WINS_NAMES_REPLACED',
        `this fight's \`${key}\` names ${quote(missing)}, whose place the party takes, and who then counts as fallen. Give a hero that \`id\`, or make it a \`bystander\``,
      );
  }
  return {
    kind: 'fight',
    path: here.path,
    id: step.id ?? encounter.key,
    isNamed: step.id !== undefined,
    title: step.name ?? null,
    row,
    encounter,
    team,
    others,
    ifLost: null,
    ifFled: null,
  };
}
