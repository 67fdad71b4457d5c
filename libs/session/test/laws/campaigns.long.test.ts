import {
  exportCharacter,
  legalActions,
  play,
  playCampaign,
  startCampaign,
  startGame,
  view,
  viewCampaign,
} from '@turnwright/game-core';
import { BattleFault, chooseCampaignCommand, simulateCampaign } from '@turnwright/simulation';
import fc from 'fast-check';
import { GEAR, generatedCampaigns, PARTY, roadStep, withCampaign } from './generated-campaigns.js';
import { few, generatedRules } from './generated-rules.js';
import { compiled, expectSame, isPlayed, law, playAtRandom, seed } from './support.js';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

law('every campaign ends somewhere in its report', 25, generatedCampaigns, (definition) => {
  let report;
  try {
    report = simulateCampaign(compiled(definition), {
      campaign: 'trek',
      battles: 4,
      seed,
      bots: { enemies: 'random' },
    });
  } catch (error) {
    if (error instanceof BattleFault) return isPlayed({ fault: error });
    throw error;
  }
  const { winRate, lostOnRoad, fights } = report;
  expect(winRate + lostOnRoad + sum(fights.map(({ lostHere }) => lostHere))).toBeCloseTo(1);
  expect(new Set(fights.map(({ id }) => id)).size).toBe(fights.length);
  return winRate < 1;
});

law(
  'a campaign of one fight gives what that fight gives alone',
  40,
  generatedRules,
  (rules, pick) => {
    const ruleset = compiled(withCampaign(rules, [{ fight: 'raid', ifFled: [{ end: 'lost' }] }]));
    let { state: start } = startCampaign(ruleset, { campaign: 'trek', seed });
    let command;
    while ((command = chooseCampaignCommand(ruleset, start).command).type === 'takeTalent')
      start = playCampaign(ruleset, start, command).state;
    expect(command).toEqual({ type: 'proceed' });
    const members = PARTY.map(({ id }) => exportCharacter(ruleset, start, id));
    // These are the dice of a campaign's first fight.
    let alone = startGame(ruleset, {
      encounter: 'raid',
      teams: [{ team: 'red', members, bag: { tonic: 2 } }],
      seed: `${seed}f0`,
    });
    let along = playCampaign(ruleset, start, command);
    while (isPlayed(alone) && isPlayed(along)) {
      const shown = view(ruleset, alone.state);
      expectSame(view(ruleset, along.state.fight).characters, shown.characters);
      if (shown.outcome) {
        const living = shown.characters.slice(0, PARTY.length).map(({ alive }) => alive);
        const isWon = shown.outcome.winner === 'red' && living.includes(true);
        const { stage, party } = viewCampaign(ruleset, along.state);
        if (!party.every(({ maxHealth }) => maxHealth > 0)) return false;
        expect(stage).toBe(isWon ? 'won' : 'lost');
        return isWon;
      }
      const move = { type: 'act', ...pick(legalActions(ruleset, alone.state)) };
      [alone, along] = [play(ruleset, alone.state, move), playCampaign(ruleset, along.state, move)];
    }
    return false;
  },
);

/** Triggers and area actions go through a team as listed, and stats are rolled as listed. */
const blindToOrder = (rules) => ({
  ...JSON.parse(JSON.stringify(rules, (key, value) => (key === 'triggers' ? undefined : value))),
  stats: { ...rules.stats, maxHealth: 60 },
  turns: { ...rules.turns, active: undefined },
  actions: { ...rules.actions, b: { effects: [] } },
});

law(
  "the party's order changes nothing between fights",
  40,
  fc.tuple(generatedRules, fc.array(roadStep, { minLength: 3, maxLength: 6 })),
  ([rules, steps]) => {
    const party = [...PARTY, { class: 'pet', id: 'cat', level: 3, health: 9 }];
    const [first, second] = [party, party.toReversed()].map((listed) => {
      const ruleset = compiled(
        withCampaign(blindToOrder(rules), [...steps, { fight: 'raid' }], listed),
      );
      let { state } = startCampaign(ruleset, { campaign: 'trek', seed });
      for (
        let next;
        (next = chooseCampaignCommand(ruleset, state).command) &&
        (next.type !== 'proceed' || state.stage === 'shop');
      )
        ({ state } = playCampaign(ruleset, state, next));
      const { stage, bag, items, party: members } = viewCampaign(ruleset, state);
      return { stage, bag, items, members: members.toSorted((a, b) => a.id.localeCompare(b.id)) };
    });
    expectSame(second, first);
    return true;
  },
);

describe('gear', () => {
  const outfitted = fc
    .tuple(generatedRules, few(roadStep))
    .map(([rules, steps]) =>
      withCampaign(rules, [
        { gear: Object.keys(GEAR) },
        ...steps,
        { repeat: 2, steps: [{ fight: 'raid' }] },
      ]),
    );
  const round = (value) =>
    JSON.parse(JSON.stringify(value, (_, x) => (typeof x === 'number' ? Number(x.toFixed(6)) : x)));
  const sheets = (ruleset, state) => {
    const { party, actions } = viewCampaign(ruleset, state);
    const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
    return round({
      party: party.map(({ gear, tags, ...hero }) => ({
        ...hero,
        gear: sorted(gear),
        tags: sorted(tags),
      })),
      actions: sorted(actions.map(({ actor, id, usesLeft }) => ({ actor, id, usesLeft }))),
    });
  };
  const send = (ruleset, state, type, character, gear) =>
    playCampaign(ruleset, state, { type, character, gear }).state;

  /** Each piece that someone wears at a stop of a random game, with the state there. */
  function* piecesWorn(ruleset, pick) {
    for (const { state } of playAtRandom(ruleset, pick, 25)) {
      if (state.stage !== 'choice' && state.stage !== 'beforeFight') continue;
      const { party } = viewCampaign(ruleset, state);
      const wearer = pick(party);
      if (wearer.gear.length > 0)
        yield { state, party, wearer: wearer.id, gear: pick(wearer.gear) };
    }
  }

  law('taken off and put on again changes nothing', 40, outfitted, (definition, pick) => {
    const ruleset = compiled(definition);
    const tried = [...piecesWorn(ruleset, pick)].filter(({ state, wearer, gear }) => {
      const off = send(ruleset, state, 'unequip', wearer, gear.key);
      const on = off?.stage === state.stage && send(ruleset, off, 'equip', wearer, gear.key);
      if (on) expectSame(sheets(ruleset, on), sheets(ruleset, state));
      return on;
    });
    return tried.length > 0;
  });

  law('handed round gains nothing', 40, outfitted, (definition, pick) => {
    const ruleset = compiled(definition);
    const totals = (state) => {
      const { party, actions } = sheets(ruleset, state);
      const pools = party.flatMap((hero) => hero.pools);
      return [
        ...['health', 'mana'].map((key) => sum(party.map((hero) => hero[key]))),
        ...['rage', 'gold'].map((key) =>
          sum(pools.map((pool) => (pool.key === key ? pool.value : 0))),
        ),
        sum(actions.map((action) => JSON.parse(action).usesLeft)),
      ];
    };
    const tried = [...piecesWorn(ruleset, pick)].filter(({ state, party, wearer, gear }) => {
      const others = party
        .filter(
          (one) => !one.gear.some(({ slots }) => slots.some((slot) => gear.slots.includes(slot))),
        )
        .map(({ id }) => id);
      let [now, holder] = [state, wearer];
      for (const next of [...others, wearer]) {
        now = send(ruleset, now, 'unequip', holder, gear.key);
        now = now?.stage === state.stage && send(ruleset, now, 'equip', next, gear.key);
        if (!now) return false;
        holder = next;
      }
      const before = totals(state);
      totals(now).forEach((total, i) => expect(total).toBeLessThanOrEqual(before[i] + 1e-6));
      return others.length > 0;
    });
    return tried.length > 0;
  });
});
