import { loadRuleset } from '@turnwright/game-core/yaml';
import { simulate } from '../src/index.js';

it('never takes a guard for a set-up, by the luck of the blows that it imagines after it', () => {
  const { ruleset } = loadRuleset(`
    format: 1
    turns: { choose: first, initiative: d12 + priority }
    damage: [{ critical: 'if(critical, amount * 3, amount)' }, { guard: amount * takes }]
    conditions: { braced: { duration: 1, clock: round, takes: { physical: 0.5 } } }
    actions:
      hit:
        hit: chance(0.95) and not chance(0.05)
        effects: [{ damage: 'vary(30, 20%)', critical: chance(0.04) }]
      guard: { target: self, priority: 2000, effects: [{ apply: braced }] }
    classes:
      hero: { stats: { maxHealth: 450 }, actions: [hit, guard] }
      orc: { stats: { maxHealth: 300 }, actions: [hit] }
    encounters: { den: { teams: { us: [{ class: hero }], them: [{ class: orc }] } } }`);
  expect(simulate(ruleset, { encounter: 'den', battles: 30 }).teams.us.winRate).toBeGreaterThan(
    0.8,
  );
});
