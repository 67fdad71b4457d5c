// What each release's library stored. A sample is never rewritten: a new format gets one beside it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  Game,
  playCampaign,
  restoreCampaign,
  restoreRuleset,
  rulesets,
  view,
  viewCampaign,
} from '../src/index.js';

const FIXTURES = join(__dirname, 'fixtures');

/** Each holds its rules, and the commands that the release went on with, and what came of them. */
const samples = (prefix: string) =>
  readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' })
    .filter((file) => basename(file).startsWith(prefix))
    .map((file) => {
      const sample = JSON.parse(readFileSync(join(FIXTURES, file), 'utf8'));
      return { ...sample, file, ruleset: restoreRuleset(JSON.parse(sample.rules)).ruleset };
    });

it.each(samples('game-state'))('plays on from $file', ({ ruleset, state, commands, end }) => {
  const game = Game.restore(ruleset, state);
  for (const command of commands) expect(game.play(command)).toMatchObject({ ok: true });
  expect(game.view()).toMatchObject(end);
});

it.each(samples('campaign-state'))('plays on from $file', ({ ruleset, state, commands, end }) => {
  let now = restoreCampaign(ruleset, state);
  for (const command of commands) {
    const result = playCampaign(ruleset, now, command);
    expect(result).toMatchObject({ ok: true });
    now = result.state;
  }
  expect(viewCampaign(ruleset, now)).toMatchObject(end);
});

it.each(samples('character'))('takes in $file, whole', (sample) => {
  const { ruleset, character, encounter, commands, end } = sample;
  const teams = [{ team: 'heroes', members: [character] }];
  const game = new Game(ruleset, { encounter, teams, seed: 'sample' });
  expect(game.exportCharacter(character.id)).toMatchObject({
    ...character,
    // It is alone in this team.
    ...(character.sharedBy && { sharedBy: [character.id] }),
  });
  for (const command of commands) expect(game.play(command)).toMatchObject({ ok: true });
  expect(game.view()).toMatchObject(end);
});

describe('a state of a built-in that was stored without its rules', () => {
  const [fight] = samples('game-state').filter(({ ruleset }) => ruleset.name === 'Adventure');
  const [road] = samples('campaign-state').filter(({ file }) => file.startsWith('1.1'));
  const turned = (mapping) => Object.fromEntries(Object.entries(mapping).reverse());
  const rewritten = ({ definition: rules }, more = {}) =>
    restoreRuleset({
      ...rules,
      ...Object.fromEntries(
        ['classes', 'gear', 'styles', 'conditions', 'actions'].map((key) => [
          key,
          turned(rules[key]),
        ]),
      ),
      ...more,
    }).ruleset;

  it("opens under today's", () => {
    expect(Game.restore(rulesets.adventure, fight.state).character('rolf').health).toBe(168);
    const { party } = viewCampaign(rulesets.quest, restoreCampaign(rulesets.quest, road.state));
    expect(party.map(({ id }) => id)).toEqual(road.state.party.characters.map(({ id }) => id));
  });

  it('shows the same fight once every index has moved', () => {
    expect(Game.restore(rewritten(fight.ruleset), fight.state).view()).toEqual(
      Game.restore(fight.ruleset, fight.state).view(),
    );
  });

  it('stands at the same place once the road is longer', () => {
    const { quest } = road.ruleset.definition.campaigns;
    const campaigns = {
      quest: { ...quest, steps: [{ text: 'Once upon a time.' }, ...quest.steps] },
    };
    const [now, then] = [rewritten(road.ruleset, { campaigns }), road.ruleset].map((ruleset) => {
      const state = restoreCampaign(ruleset, road.state);
      return {
        ...viewCampaign(ruleset, state),
        story: [],
        passages: [],
        fight: view(ruleset, state.fight),
      };
    });
    expect(now).toEqual(then);
  });
});

it('says what to do with a state of format 1 under rules that have other keys', () => {
  const [{ ruleset, state }] = samples('game-state').filter(({ file }) => file.startsWith('1.1'));
  const later = restoreRuleset({ ...ruleset.definition, gear: { wand: {} } }).ruleset;
  expect(() => Game.restore(later, state)).toThrow('Restore it under the rules that it began with');
  const game = Game.restore(ruleset, state);
  expect(Game.restore(later, game.state).view()).toEqual(game.view());
});
