import { parse } from 'yaml';
import { merge } from '../../src/format/merge.js';
import {
  checkCampaign,
  compileRuleset,
  playCampaign,
  startCampaign,
  view,
  viewCampaign,
} from '../../src/index.js';
import { dedent } from '../support/rules.js';

/** A thug goes first, stabs the first hero for 30, and falls to any blow. */
const BASE = parse(`
format: 1
stats: { grit: 0, maxMana: 20 }
pools: { gold: { max: 99, start: 5, shared: true }, rage: { max: 9, start: 0 } }
turns: { initiative: -user.maxHealth }
classes:
  hero: { stats: { maxHealth: 90 + 10 * level }, actions: [slay, mend, brood, { action: roar, level: 2 }] }
  thug: { stats: { maxHealth: 1 }, actions: [stab] }
actions:
  slay: { effects: [{ damage: 10 }] }
  stab: { effects: [{ damage: 30 }] }
  roar: { effects: [] }
  mend: { target: ally, cost: 10, cooldown: 5, betweenFights: true, effects: [{ heal: 10 }] }
  brood:
    target: self
    uses: 1
    effects: [{ apply: cursed }, { apply: bold }, { gain: { rage: 4, gold: 1 } }, { change: { grit: 1 } }, { summon: hero }]
conditions: { cursed: { lasts: true }, bold: { add: { maxHealth: 50 }, triggers: { ended: [{ damage: 999 }] } } }
gear:
  axe: { slot: hand, add: { grit: 2 }, actions: [roar] }
  club: { slot: hand }
  claws: { slot: hand, fixed: true }
encounters:
  alley: { teams: { heroes: [{ class: hero }], thugs: [{ class: thug }] } }
  jail: { teams: { thugs: [{ class: thug }], heroes: [{ class: hero }, { id: kid, class: hero, bystander: true }] } }
`);

export function compiled(campaign, rules = '{}') {
  const given = parse(dedent(rules));
  // A timeline has no initiative.
  const base = given?.turns?.wait ? { ...BASE, turns: {} } : BASE;
  return compileRuleset(
    merge(merge(base, given), {
      campaigns: { trek: { party: [{ id: 'una', class: 'hero' }], ...parse(dedent(campaign)) } },
    }),
  );
}

export class Trek {
  events = [];
  constructor(campaign, options = {}, rules?) {
    const { ruleset, problems } = compiled(campaign, rules);
    expect(problems).toBeUndefined();
    this.ruleset = ruleset;
    this.take(startCampaign(ruleset, { campaign: 'trek', ...options }));
  }
  take(result) {
    if (!result.ok) throw new Error(JSON.stringify(result));
    this.state = result.state;
    this.events.push(...result.events);
  }
  send = (type, more = {}) => this.take(playCampaign(this.ruleset, this.state, { type, ...more }));
  refusal = (type, more = {}) => checkCampaign(this.ruleset, this.state, { type, ...more })?.code;
  act = (actor, action, target?) => this.send('act', { actor, action, target });
  fight(victim = 'una') {
    this.send('proceed');
    this.act('thug', 'stab', victim);
    if (this.state.stage === 'fight')
      this.act(view(this.ruleset, this.state.fight).turn, 'slay', 'thug');
  }
  get view() {
    return viewCampaign(this.ruleset, this.state);
  }
  who = (id) => this.view.party.find((member) => member.id === id);
  pool = (id, key) => this.who(id).pools.find((pool) => pool.key === key).value;
  last = (type) => this.events.findLast((event) => event.type === type);
}
