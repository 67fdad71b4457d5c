import { isDeepStrictEqual } from 'node:util';
import * as core from '@turnwright/game-core';
import { LIMITS } from '@turnwright/game-core/internal/format';
import fc from 'fast-check';
import { GEAR } from './generated-campaigns.js';

// For a long run: LAW_SCALE=100 LAW_SEED=2 npx jest test/laws
// To see one failure again, add its path as LAW_PATH, and name the law with -t.
const scale = Number(process.env.LAW_SCALE ?? 1);
export const seed = Number(process.env.LAW_SEED ?? 1);

/** So that triggers which feed each other are stopped sooner. */
export const TIGHT_LIMITS = { commandBudget: 3_000, triggerDepth: 20 };
Object.assign(LIMITS, TIGHT_LIMITS);

const picks = fc
  .infiniteStream(fc.noBias(fc.nat()))
  .map((stream) => (items) => items[stream.next().value % items.length]);

/**
 * Holds a law over so many generated inputs. `holds` gets the input and a way to pick at random, and
 * returns whether the input put the law to the test, which a fifth of them must.
 */
export function law(name, runs, input, holds) {
  it(
    name,
    () => {
      let tested = 0;
      const property = fc.property(
        input,
        picks,
        (value, pick) => void (tested += Number(Boolean(holds(value, pick)))),
      );
      fc.assert(property, {
        seed,
        path: process.env.LAW_PATH,
        numRuns: runs * scale,
        endOnFailure: true,
        includeErrorInReport: true,
      });
      expect(tested).toBeGreaterThan((runs * scale) / 5);
    },
    36_000_000,
  );
}

/** `toEqual`, which is slow on whole states, only where it has a difference to show. */
export function expectSame(got, wanted) {
  if (!isDeepStrictEqual(got, wanted)) expect(got).toEqual(wanted);
}

export function compiled(definition, { compileRuleset } = core) {
  const { ruleset, problems } = compileRuleset(definition);
  expect(problems).toBeUndefined();
  return ruleset;
}

/** Generated triggers may feed each other. That is the one failure that a legal command may meet. */
export function isPlayed(result) {
  if (!result.ok)
    expect(result.fault?.message ?? result.refusal).toMatch(/feed each other|ran past/);
  return result.ok;
}

function roadCommands(ruleset, state, { viewCampaign, checkCampaign } = core) {
  const { options, actions, party, shop } = viewCampaign(ruleset, state);
  const moves = actions.map(({ actor, id, targets }) => ({
    actor,
    action: id,
    target: targets.at(-1),
  }));
  return [
    ...moves.map((move) => ({ type: 'act', ...move })),
    ...options.map(({ option }) => ({ type: 'choose', option })),
    ...(shop?.sells ?? []).map(({ key }) => ({ type: 'buy', ware: key })),
    ...(shop?.buys ?? []).map(({ key, most }) => ({ type: 'sell', ware: key, count: most })),
    ...party.flatMap(({ id: character, talentTree = [] }) =>
      talentTree.map(({ key }) => ({ type: 'takeTalent', character, talent: key })),
    ),
    { type: 'arrange', order: [party.at(-1).id] },
    ...['proceed', 'retry'].map((type) => ({ type })),
    ...party.flatMap(({ id: character }) =>
      Object.keys(GEAR).map((gear) => ({ type: 'equip', character, gear })),
    ),
    ...Object.keys(GEAR).map((gear) => ({ type: 'unequip', character: 'una', gear })),
  ].filter((command) => !checkCampaign(ruleset, state, command));
}

/** Plays the campaign `trek`, or else the fight `e`, at random. Yields each state, with what led to it. */
export function* playAtRandom(ruleset, pick, mostCommands, engine = core) {
  const isCampaign = ruleset.campaigns.size > 0;
  const gameSeed = pick([1, 2, 3, 4, 5, 6, 7]);
  let result = isCampaign
    ? engine.startCampaign(ruleset, { campaign: 'trek', seed: gameSeed })
    : engine.startGame(ruleset, { encounter: 'e', seed: gameSeed });
  let last = {};
  for (let i = 0; isPlayed(result); i++) {
    const { state, events } = result;
    yield { ...last, state, events };
    const open =
      isCampaign && state.stage !== 'fight'
        ? roadCommands(ruleset, state, engine)
        : engine
            .legalActions(ruleset, state.fight ?? state)
            .map((move) => ({ type: 'act', ...move }));
    if (open.length === 0)
      expect(
        state.stage === 'won' || state.ending !== undefined || (!isCampaign && state.outcome),
      ).toBeTruthy();
    if (open.length === 0 || i === mostCommands) return;
    last = { before: state, command: pick(open) };
    result = (isCampaign ? engine.playCampaign : engine.play)(ruleset, state, last.command);
  }
}
