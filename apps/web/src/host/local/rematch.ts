import { describeRuleset, type GameOptions, type NewCharacter } from '@turnwright/game-core';
import type { AnyState, Session } from '@turnwright/session';

type Likeness = Pick<NewCharacter, 'id' | 'name' | 'class' | 'level' | 'gear'>;

const likenessOf = (members: readonly Likeness[]): string =>
  JSON.stringify(members.map((one) => [one.id, one.name, one.class, one.level, one.gear]));

/** The parties that a fight began with, where they were not its encounter's own. A save names none. */
export function partiesOf({
  table,
  view,
  events,
  campaign,
}: Session<AnyState>): GameOptions['teams'] {
  if (campaign) return undefined;
  const stock = describeRuleset(table.ruleset).encounters.find(
    ({ key }) => key === view.encounter?.key,
  );
  const founders = events.flatMap((event) =>
    event.type === 'joined' && !event.cause ? event : [],
  );
  return view.teams.flatMap((team) => {
    const members = founders
      .filter((one) => one.team === team)
      .map(({ character: id, name, class: kind, level }) => {
        const { gear, style } = view.characters.find((one) => one.id === id)!;
        const hasSwitched = events.some(
          (event) => event.type === 'styleChanged' && event.character === id,
        );
        const first = hasSwitched ? undefined : style?.key;
        return { id, name, class: kind, level, gear: gear.map(({ key }) => key), style: first };
      });
    const own = stock?.teams
      .find(({ key }) => key === team)
      ?.members.map((one) => ({ ...one, gear: one.gear.map(({ key }) => key) }));
    return own && likenessOf(own) === likenessOf(members) ? [] : { team, members };
  });
}
