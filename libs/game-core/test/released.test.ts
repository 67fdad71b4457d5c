// What each release's library stored. A sample is never rewritten: a new format gets one beside it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Game, playCampaign, restoreCampaign, restoreRuleset, viewCampaign } from '../src/index.js';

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
  expect(game.exportCharacter(character.id)).toMatchObject(character);
  for (const command of commands) expect(game.play(command)).toMatchObject({ ok: true });
  expect(game.view()).toMatchObject(end);
});
