import { exportCharacter, view } from '@turnwright/game-core';
import {
  cloneState,
  findAction,
  findCharacter,
  Scene,
  seedRandom,
  useAction,
} from '@turnwright/game-core/internal/engine';
import { odds } from '@turnwright/simulation';
import fc from 'fast-check';
import { describeOdds } from '../../src/index.js';
import { fieldOf } from '../../src/internal/hosts.js';
import { generatedCampaigns } from './generated-campaigns.js';
import { generatedRules } from './generated-rules.js';
import { compiled, expectSame, law, playAtRandom } from './support.js';

const games = fc.oneof(generatedRules, generatedCampaigns);

law('what a condition lent is given back, however it ends', 60, games, (definition, pick) => {
  const ruleset = compiled(definition);
  let hasLent = false;
  for (const { state } of playAtRandom(ruleset, pick, 40)) {
    for (const { id, conditions, stats, style } of view(ruleset, fieldOf(state)).characters) {
      const hasForm = conditions.some(({ key }) => key === 'form');
      hasLent ||= hasForm;
      expectSame(
        [stats.find(({ key }) => key === 'might').value, style.key],
        hasForm ? [5, 'wild'] : [0, 'calm'],
      );
      if (!hasForm) continue;
      const leaving = exportCharacter(ruleset, state, id, { conditions: 'lasting' });
      const keepsForm = leaving.conditions?.some(({ condition }) => condition === 'form');
      expect([leaving.change?.might, leaving.style]).toEqual(
        keepsForm ? [5, 'wild'] : [undefined, 'calm'],
      );
    }
  }
  return hasLent;
});

/** One play of a move's action, with nothing of the turn around it. */
function playAction(ruleset, before, move, dice) {
  const scene = new Scene(
    ruleset,
    { ...cloneState(before), random: seedRandom(dice), pending: undefined },
    [],
  );
  const [user, target] = [move.actor, move.target].map((id) => findCharacter(scene.state, id));
  useAction(scene, user, findAction(ruleset, user, move.action), target ?? null);
  return scene;
}

law('a forecast holds what then happens', 40, generatedRules, (definition, pick) => {
  const ruleset = compiled(definition);
  let checked = 0;
  for (const { before, command } of playAtRandom(ruleset, pick, 8)) {
    const forecast =
      command && odds(ruleset, before, command, { budget: 300, samples: 1, effects: true }).odds;
    if (!forecast?.exact) continue;
    checked++;
    const { target: id, damage, defeatChance, effects } = forecast;
    const { state, events } = playAction(ruleset, before, command, checked);
    const [old, now] = [before, state].map((one) =>
      view(ruleset, one).characters.find((other) => other.id === id),
    );
    const happened = (type) =>
      events.filter((event) => event.type === type && event.character === id);
    const dealt = [
      ...happened('damaged').map(({ amount }) => amount),
      ...happened('vitalsChanged').map(({ lost }) => lost),
    ].reduce((a, b) => a + b, 0);
    expect(damage.some(({ amount }) => Math.abs(amount - dealt) < 1e-6)).toBe(true);
    if (happened('damaged').length > 0 && dealt === 0 && forecast.mean > 0)
      expect(describeOdds(forecast).damage).toMatch(/^0–/);

    const expectChance = (chance, didHappen) => expect(chance).not.toBe(didHappen ? 0 : 1);
    const chanceOf = (kind, name) =>
      effects.find((effect) => effect.kind === kind && effect.name === name)?.chance ?? 0;
    expectChance(defeatChance, old.alive && !now.alive);
    for (const name of now.alive ? ['X', 'Y', 'Form'] : []) {
      const [had, has] = [old, now].map(({ conditions }) =>
        conditions.some((held) => held.name === name),
      );
      expectChance(chanceOf('loses', name), had && !has);
      if (!had) expectChance(chanceOf('gains', name), has);
    }
    // What comes and goes with a new class is no healing.
    const isSame = now.class === old.class;
    if (isSame && now.health > old.health) expectChance(chanceOf('heals', 'health'), true);
    if (isSame && id !== command.actor)
      expectChance(chanceOf('restores', 'mana'), now.mana !== old.mana);
    const cover = events.find((event) => event.type === 'covered' && event.target === id);
    if (cover) expectChance(chanceOf('covered', cover.name), true);
  }
  return checked > 0;
});
