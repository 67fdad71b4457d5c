import { play, rulesets, startGame, view } from '@turnwright/game-core';

const { quest } = rulesets;

it("keeps each rogue's venom at its own strength", () => {
  const rogue = (id, level, speed) => ({
    class: 'rogue',
    id,
    level,
    stats: { speed, accuracy: 1 },
  });
  const teams = [
    { team: 'a', members: [rogue('strong', 9, 900), rogue('weak', 1, 500)] },
    { team: 'b', members: [{ class: 'troll' }] },
  ];
  let result = startGame(quest, { teams });
  for (const actor of ['strong', 'weak'])
    result = play(quest, result.state, {
      type: 'act',
      actor,
      action: 'venomBlade',
      target: 'troll',
    });
  const ticks = result.events.filter(({ damageType }) => damageType === 'poison');
  expect(ticks.map(({ amount }) => amount)).toEqual([24, 8]);
  expect(view(quest, result.state).characters[2].conditions).toHaveLength(2);
});
