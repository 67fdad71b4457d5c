import { loadRuleset } from '@turnwright/game-core/yaml';
import { runJob, simulate } from '@turnwright/simulation';
import { mount } from '@vue/test-utils';
import { effectScope, nextTick, shallowRef } from 'vue';
import { percent, points } from '@turnwright/protocols/internal/wording';
import { characterTable } from '../../src/lab/results/tables.js';
import { useSimulation } from '../../src/lab/results/use-simulation.js';
import WinRateBar from '../../src/lab/results/WinRateBar.vue';
import { useSetup } from '../../src/lab/running/use-setup.js';
import { Workers } from '../../src/lab/running/workers.js';
import { rangeAround } from '../../src/lab/studies/ranges.js';
import TabPanels from '../../src/lab/TabPanels.vue';

const duel = (damage = '2d6') => ({
  file: 'duel.yaml',
  featured: 'duel',
  ruleset: loadRuleset(`
format: 1
classes: { fighter: { stats: { maxHealth: 20 }, actions: [hit], tactics: [{ use: hit }] } }
actions: { hit: { effects: [{ damage: "${damage}" }] } }
encounters:
  duel: { teams: { red: [{ id: ann, class: fighter }], blue: [{ id: bo, class: fighter }] } }
`).ruleset,
});

/** jsdom has no workers. These answer when the test says so. */
let workers;
globalThis.Worker = class {
  constructor() {
    workers.push(this);
  }
  postMessage(job) {
    this.job = job;
  }
  terminate() {
    this.job = null;
    this.ended = true;
  }
};

async function answer(turns = Infinity) {
  for (let turn = 0; turn < turns; turn++) {
    await jest.advanceTimersByTimeAsync(0);
    const worker = workers.find(({ job }) => job);
    if (!worker) break;
    const data = runJob(worker.job);
    worker.job = null;
    worker.onmessage({ data });
  }
  await jest.advanceTimersByTimeAsync(0);
}

function openLab(first = duel()) {
  return effectScope().run(() => {
    const rules = shallowRef(first);
    const { picks, setup } = useSetup(() => rules.value);
    return { rules, picks, setup, ...useSimulation(new Workers(2), () => setup.value) };
  });
}

beforeEach(() => {
  workers = [];
  localStorage.clear();
  jest.useFakeTimers();
});

describe('the simulation', () => {
  it("gives the library's report, on no more workers than it has threads", async () => {
    const { run, setup } = openLab();
    await answer();
    expect(run).toMatchObject({ status: 'done', done: 1000, total: 1000 });
    expect(run.answer.report).toEqual(simulate(setup.value.ruleset, setup.value.options));
    expect(workers).toHaveLength(2);
  });

  it('shows only the newest edit, beside the last finished run', async () => {
    const { rules, run, before, setup } = openLab();
    await answer();
    const first = run.answer.report;
    rules.value = duel('d4');
    await answer(3);
    rules.value = duel('20');
    await answer();
    expect(run.answer.report).toEqual(simulate(setup.value.ruleset, setup.value.options));
    expect(before.value).toBe(first);
    expect(characterTable(run.answer.report, first).rows[1].changes.at(-1)).toBe(
      points(-first.characters[1].survival),
    );
  });

  it('does not run again for the same rules', async () => {
    const { rules, run } = openLab();
    await answer();
    rules.value = duel();
    await nextTick();
    expect(run.status).toBe('done');
  });

  it('reports the battles played before a cancel', async () => {
    const { run } = openLab();
    await answer(2);
    run.cancel();
    await answer();
    expect(run.status).toBe('cancelled');
    expect(run.answer.report.battles).toBe(run.done);
    expect(run.done).toBeLessThan(1000);
  });

  it('ends a worker that does not answer after a cancel, and can run again', async () => {
    const { run, again } = openLab();
    run.cancel();
    await jest.runAllTimersAsync();
    expect(run).toMatchObject({ status: 'cancelled', answer: null });
    expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
    again();
    await answer();
    expect(run.answer.report.battles).toBe(1000);
  });

  it('keeps what was played when a worker is ended, under its own question', async () => {
    const { run, picks, change } = openLab();
    await answer();
    picks.seed = 'other';
    await answer(1);
    expect(change.value).toBe('question');
    run.cancel();
    await jest.runAllTimersAsync();
    expect(change.value).toBeNull();
    expect(run.answer).toMatchObject({ isPartial: true, report: { battles: 1, seed: 'other' } });
  });

  it('names the place of a fault in the rules', async () => {
    const { run } = openLab(duel('1 / (d2 - 1)'));
    await answer();
    expect(run).toMatchObject({
      status: 'failed',
      answer: null,
      failure: { error: { message: expect.stringMatching(/^actions\.hit.*divides by zero/) } },
    });
  });

  it('passes over stored picks that these rules lack', () => {
    localStorage.setItem(
      'turnwright.v1.lab.picks',
      '{"encounter":"gone","battles":-1,"seed":"7","bots":{"red":"gone","blue":"random"}}',
    );
    expect(openLab().setup.value.options).toEqual({
      encounter: 'duel',
      battles: 1000,
      seed: '7',
      bots: { red: 'tactics', blue: 'random' },
    });
  });
});

it('says in words what a win rate bar shows', () => {
  const now = { wins: 612, health: 0.4, winRate: 0.612, interval: [0.58, 0.641] };
  const bar = mount(WinRateBar, {
    props: {
      name: '<i>Red',
      now,
      before: { winRate: 0.7 },
      expected: [0.65, 0.75],
      expectedHealth: [0.2, 0.3],
    },
  });
  for (const words of [
    '<i>Red',
    '61.2%',
    '-8.8 points',
    '58.0% to 64.1%',
    'Health left in a win: 40.0%',
    'Above the expected 20% to 30%',
    'Below the expected 65% to 75%',
  ])
    expect(bar.text()).toContain(words);
});

it('moves between tabs with the arrow keys', async () => {
  const tabs = ['One', 'Two', 'Three'].map((name) => ({ name, icon: 'chart' }));
  const panels = mount(TabPanels, { props: { label: 'Tabs', tabs }, slots: { Three: 'third' } });
  await panels.get('[role=tab]').trigger('keydown', { key: 'ArrowLeft' });
  expect(panels.get('[aria-selected=true]').text()).toBe('Three');
  expect(panels.get('[role=tabpanel]:not([hidden])').text()).toBe('third');
});

it.each([
  [420, [210, 630]],
  [3, [1, 5]],
  [1, [1, 3]],
  [0.25, [0, 1]],
  [1.6, [1, 2.4]],
  [-10, [-15, -5]],
])('suggests a range around %d', (value, range) => {
  expect(rangeAround(value)).toEqual(range);
});

it('never rounds a rate to a certainty, or a change to minus zero', () => {
  expect([0, 0.0001, 0.9999, 1].map(percent)).toEqual(['0.0%', '<0.1%', '>99.9%', '100.0%']);
  expect(points(-0.0001)).toBe('0.0');
});
