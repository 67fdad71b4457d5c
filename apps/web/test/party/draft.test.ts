import { describeRuleset, rulesets, startGame, view } from '@turnwright/game-core';
import { draftSides, gameOf } from '../../src/party/draft.js';

const roster = { key: 'adventure', ...describeRuleset(rulesets.adventure) };
const crypt = roster.encounters.find(({ key }) => key === 'crypt');
const names = ({ teams }) =>
  view(rulesets.adventure, startGame(rulesets.adventure, { teams }).state).characters.map(
    ({ name }) => name,
  );

it('sends only the sides that were changed', () => {
  const sides = draftSides(roster, crypt);
  const plan = { sides, team: 'heroes', opponent: 'computer' };
  expect(gameOf(roster, crypt, plan)).toMatchObject({
    teams: [],
    bots: ['monsters'],
    versus: false,
  });
  sides[0].members[0].level += 1;
  expect(gameOf(roster, crypt, plan).teams.map(({ team }) => team)).toEqual(['heroes']);
});

it('lets several heroes be nameless, or share a name, and tells them apart', () => {
  const sides = draftSides(roster, undefined);
  sides
    .flatMap(({ members }) => members)
    .forEach((one, index) => (one.name = index < 2 ? ' ' : 'Ada'));
  const input = gameOf(roster, undefined, { sides, team: 'blue', opponent: 'friend' });
  expect(input).toMatchObject({ bots: [], versus: true });
  expect(names(input)).toEqual([
    'Mighty Magician 1',
    'Mighty Magician 2',
    'Ada 1',
    'Ada 2',
    'Ada 3',
    'Ada 4',
  ]);
});

it('starts a skirmish with even sides', () => {
  const [blue, red] = draftSides(roster, undefined).map(({ members }) =>
    members.map((one) => [one.class, one.level, one.gear]),
  );
  expect(blue).toHaveLength(3);
  expect(red).toEqual(blue);
});
