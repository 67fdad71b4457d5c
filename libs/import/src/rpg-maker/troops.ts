import { ENEMIES, PARTY } from '@turnwright/game-core/internal/format';
import type { Encounter, Member } from '../definition.js';
import { Names } from '../names.js';
import type { Cast } from './command-values.js';
import { translateCommands } from './commands.js';
import { onTurns } from './enemies.js';
import { keyOfEquipment, startingEquipment } from './equipment.js';
import type { Page, Row } from './project.js';
import { allOf, labelOf, percent, plainText, times } from './text.js';
import type { Note, Translation } from './translation.js';

type Event = NonNullable<Encounter['events']>[number];

const MOST_IN_BATTLE = 4;
const SPAN = { battle: 0, turn: 1 };

/** By actor. With none that the project has, its first actor stands in. */
export function startingParty(t: Translation): Map<number, Member> {
  const { Actors, Classes, system } = t.project;
  const isWhole = (id: number): boolean => Classes.has(Actors.get(id)?.classId ?? 0);
  const ids = [...new Set(system.partyMembers)];
  const what = 'the starting party';
  for (const id of ids.filter((one) => !isWhole(one)))
    t.omit(what, `the actor ${id}, or its class, is missing`);
  const found = ids.filter(isWhole);
  if (found.length > MOST_IN_BATTLE)
    t.omit(what, `only its first ${MOST_IN_BATTLE} are in it, as in a battle`, null);
  if (found.length === 0) t.omit(what, 'it has nobody, so the first actor stands in');
  const fighters =
    found.length > 0
      ? found.slice(0, MOST_IN_BATTLE)
      : [...Actors.keys()].filter(isWhole).slice(0, 1);
  return new Map(
    fighters.map((id) => {
      const actor = Actors.get(id)!;
      const gear = startingEquipment(t, actor).map((piece) => keyOfEquipment(t, piece));
      return [
        id,
        {
          class: t.keys.of('Actors', id)!,
          level: Math.max(1, Math.floor(actor.initialLevel)),
          gear,
        },
      ];
    }),
  );
}

/** By place in the troop. Several of one kind get letters, as they do there. */
function membersOf(
  t: Translation,
  troop: Row<'Troops'>,
  taken: readonly string[],
  note: Note,
): Map<number, Member> {
  const names = new Names(taken);
  const members = new Map<number, Member>();
  const present = troop.members.filter(({ enemyId }) => t.project.Enemies.has(enemyId));
  if (present.length < troop.members.length) note('an enemy of it is missing', true);
  for (const [i, { enemyId, hidden }] of present.entries()) {
    const key = t.keys.of('Enemies', enemyId)!;
    const kin = present.flatMap((other, j) => (other.enemyId === enemyId ? j : []));
    const letter = kin.length > 1 ? (kin.indexOf(i) + 10).toString(36).toUpperCase() : '';
    const id = names.take(key + letter, key);
    const name = letter
      ? `${plainText(t.project, t.project.Enemies.get(enemyId)!.name)} ${letter}`.trim()
      : undefined;
    members.set(i, {
      class: key,
      id: id === key ? undefined : id,
      name,
      arrives: hidden ? 'later' : undefined,
    });
  }
  return members;
}

const hurtTo = (who: string | undefined, hp: number): string =>
  who === undefined ? 'false' : `${who}.health <= ${times(percent(hp / 100), `${who}.maxHealth`)}`;

function translatePage(
  t: Translation,
  cast: Cast,
  { conditions: when, span, list }: Page,
  note: Note,
): Event[] {
  const isWatching = when.enemyValid || when.actorValid || when.switchValid;
  if (!when.turnEnding && !when.turnValid && !isWatching) return [];
  const isOpening = when.turnValid && when.turnA === 0 && when.turnB === 0;
  const hurt = [
    when.enemyValid && hurtTo(cast.enemies.get(when.enemyIndex), when.enemyHp),
    when.actorValid && hurtTo(cast.actors.get(when.actorId), when.actorHp),
  ];
  const effects =
    hurt.includes('false') || (isOpening && when.turnEnding)
      ? []
      : translateCommands(t, cast, list, note);
  if (effects.length === 0) return [];
  const at = isOpening
    ? 'battleStart'
    : when.turnEnding
      ? 'roundEnd'
      : isWatching
        ? 'turnEnd'
        : t.isTimeline
          ? 'roundStart'
          : 'allChosen';
  const repeats = !isOpening && (!when.turnValid || when.turnB > 0 || at === 'turnEnd');
  return [
    {
      at,
      if: allOf(
        when.turnValid && !isOpening && onTurns(when.turnA, when.turnB, 0),
        ...hurt,
        when.switchValid && t.read('switch', when.switchId),
      ),
      once:
        span === SPAN.battle
          ? repeats || undefined
          : span === SPAN.turn && at === 'turnEnd'
            ? 'eachRound'
            : undefined,
      effects,
    },
  ];
}

/** Undefined for a troop that has nobody to fight. */
export function translateTroop(
  t: Translation,
  troop: Row<'Troops'>,
  key: string,
  party: ReadonlyMap<number, Member>,
  note: Note,
): Encounter | undefined {
  const idsOf = (members: ReadonlyMap<number, Member>): Map<number, string> =>
    new Map([...members].map(([i, member]) => [i, member.id ?? member.class]));
  const actors = idsOf(party);
  const members = membersOf(t, troop, [...actors.values()], note);
  if ([...members.values()].every(({ arrives }) => arrives))
    return void note('it is left out, since no enemy is there as it begins', true);
  const enemies = idsOf(members);
  const hidden = new Set(
    [...members].flatMap(([i, { arrives }]) => (arrives ? enemies.get(i)! : [])),
  );
  const cast = { actors, enemies, hidden };
  const events = troop.pages.flatMap((page) => translatePage(t, cast, page, note));
  const opening = JSON.stringify(
    events.filter(({ at }) => at === 'battleStart').map(({ effects }) => effects),
  );
  if (
    troop.pages.some(
      ({ conditions: when }) =>
        when.switchValid && opening.includes(`"${t.keys.switch(when.switchId)}":true`),
    )
  )
    note('a page that waits for a switch of the opening may run a turn later, or not at all');
  return {
    ...labelOf(t.project, key, troop.name),
    teams: { [PARTY]: [...party.values()], [ENEMIES]: [...members.values()] },
    events,
  };
}
