import { view } from '@turnwright/game-core';
import fc from 'fast-check';
import { applyEvent } from '../../src/index.js';
import { generatedCampaigns } from './generated-campaigns.js';
import { generatedRules } from './generated-rules.js';
import { compiled, expectSame, law, playAtRandom } from './support.js';

const sorted = (items, write) => items.map(write).sort();

/** A view shows a shared pool only while its team has a use for it, which no event tells. */
const isInBoth = (views, id, pool) =>
  !pool.shared ||
  views.every(({ characters }) =>
    characters.find((one) => one.id === id)?.pools.some(({ key }) => key === pool.key),
  );

const followed = (
  { round, turn, order, chosen, choosesFirst, onTimeline, replacing, outcome, characters },
  ...views
) => ({
  round,
  turn: choosesFirst ? null : turn,
  order: outcome || onTimeline ? null : order,
  replacing,
  chosen: chosen.toSorted(),
  outcome,
  characters: characters.map((one) => ({
    who: [one.id, one.name, one.class, one.team, one.level, one.summoned, one.position],
    vitals: [one.health, one.maxHealth, one.mana, one.maxMana, one.alive],
    style: one.style?.key,
    pools: sorted(
      one.pools.filter((pool) => isInBoth(views, one.id, pool)),
      ({ key, value, max, shared }) => `${key} ${value}/${max} ${shared}`,
    ),
    conditions: sorted(one.conditions, ({ key, stacks, source }) => `${key} ${stacks} ${source}`),
  })),
});

const games = fc.oneof(generatedRules, generatedCampaigns);

law("a step's events lead from the view before to the view after", 60, games, (rules, pick) => {
  const ruleset = compiled(rules);
  let steps = 0;
  for (const { before, state, events } of playAtRandom(ruleset, pick, 30)) {
    if (!before || (before.stage ?? 'fight') !== 'fight') continue;
    const [old, now] = [before, state].map((one) => view(ruleset, one.fight ?? one));
    // What follows a fight's end happens to the party on the road.
    const end = events.findIndex(({ type }) => type === 'gameEnded');
    const folded = events
      .slice(0, end + 1 || undefined)
      .reduce((board, event) => applyEvent(board, event, now), old);
    expectSame(followed(folded, now), followed(now, folded));
    steps++;
  }
  return steps > 0;
});
