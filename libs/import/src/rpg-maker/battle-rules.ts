import type { RulesDefinition } from '@turnwright/game-core';
import type { Effect, Formula, Trait } from '../definition.js';
import { ATTACK, EX_PARAMS, FLAG, PARAMS, SP_PARAMS, TRAIT } from './codes.js';
import { OWN } from './keys.js';
import { allOf, labelOf, times } from './text.js';
import type { Translation } from './translation.js';

// The rules that RPG Maker has built in, for as much of them as a project uses.

const MOST_ROUNDS = 300;
const MOST_GOLD = 99_999_999;

/** Of the stats that have no name in a project's terms. */
const NAMES = new Map(
  Object.entries({
    hit: 'Hit rate',
    eva: 'Evasion',
    cri: 'Critical rate',
    cev: 'Critical evasion',
    mev: 'Magic evasion',
    mrf: 'Magic reflection',
    cnt: 'Counter attack',
    hrg: 'HP regeneration',
    mrg: 'MP regeneration',
    trg: 'TP regeneration',
    tgr: 'Target rate',
    grd: 'Guard effect',
    rec: 'Recovery effect',
    pha: 'Pharmacology',
    mcr: 'MP cost rate',
    tcr: 'TP charge rate',
    pdr: 'Physical damage',
    mdr: 'Magical damage',
  }),
);

const SHOWN = ['hit', 'eva', 'cri'];

export function statRules(t: Translation): Partial<RulesDefinition> {
  const { system, States } = t.project;
  const terms = system.terms?.params ?? [];
  const onHit = [...t.idsOf(TRAIT.attackState)].filter((id) => States.has(id)).map(t.keys.onHit);
  const known = [...EX_PARAMS, ...SP_PARAMS];
  const rates = [
    ...known.filter((stat) => t.stats.has(stat)),
    ...[...t.stats].filter((stat) => !known.includes(stat)),
    ...onHit,
  ];
  // MZ has no upper limits.
  const most = (i: number): number | undefined =>
    t.isMz ? undefined : ([999_999, 9999][i] ?? 999);
  const labels = [
    ...PARAMS.slice(2).map(
      (stat, i) => [stat, { name: terms[i + 2] || stat.toUpperCase() }] as const,
    ),
    ...rates.map(
      (stat) =>
        [
          stat,
          {
            name: NAMES.get(stat),
            show: SHOWN.includes(stat) ? ('percent' as const) : ('hidden' as const),
          },
        ] as const,
    ),
  ];
  return {
    stats: Object.fromEntries([
      ...PARAMS.map((stat) => [stat, 1]),
      ...rates.map((stat) => [stat, SP_PARAMS.includes(stat) ? '100%' : 0]),
    ]),
    bounds: Object.fromEntries(
      PARAMS.map((stat, i) => [
        stat,
        { min: stat === 'maxMana' ? 0 : 1, max: most(i), whole: true },
      ]),
    ),
    statLabels: Object.fromEntries(labels),
    pools: {
      ...(t.hasTp && { tp: { name: system.terms?.basic[7] || 'TP', max: 100, start: 0 } }),
      gold: { name: system.currencyUnit || undefined, max: MOST_GOLD, start: 0, shared: true },
    },
  };
}

/** Call it last, when every element has been met. */
export function damageRules(t: Translation): Partial<RulesDefinition> {
  const rate = (stat: string, tag: string): Record<string, Formula>[] =>
    t.stats.has(stat) && t.hitTags.has(tag)
      ? [{ [stat]: `if(is('${tag}'), amount * target.${stat}, amount)` }]
      : [];
  const divisor = t.stats.has('grd') ? 'max(1%, 2 * target.grd)' : 2;
  const elements = [...t.elements]
    .sort((a, b) => a - b)
    .map((id) => {
      const key = t.keys.element(id);
      return [key, labelOf(t.project, key, t.project.system.elements[id] ?? '')] as const;
    });
  return {
    damage: [
      { element: 'max(0, amount) * takes' },
      ...rate('pdr', OWN.physical),
      ...rate('mdr', OWN.magical),
      { critical: 'if(critical, amount * 3, amount)' },
      ...(t.idsOf(TRAIT.flag).has(FLAG.guard)
        ? [{ guard: `if(has(target, '${OWN.guards}'), amount / ${divisor}, amount)` }]
        : []),
      { round: 'round(amount)' },
    ],
    defaultDamageType: OWN.plain,
    damageTypes: {
      [OWN.plain]: {},
      ...Object.fromEntries(elements),
      [OWN.direct]: { damage: [{ exact: 'amount' }] },
    },
    catching: [
      { rate: 'amount * takes' },
      { luck: 'amount * (1 + (user.luk - target.luk) / 1000)' },
    ],
  };
}

/** `agility` is the party's best, whose wait is one round. */
export function turnRules(t: Translation, agility: number): Partial<RulesDefinition> {
  const targetWeight = t.stats.has('tgr') ? 'user.tgr' : undefined;
  if (t.isTimeline) {
    t.omit(
      'the time-progress battle',
      'it is approached by a timeline, with no casting time, and with rounds in place of each one’s own count of turns',
    );
    const roundLength = Math.ceil(1000 / (1 + Math.sqrt(Math.max(1, agility))));
    return {
      turns: {
        wait: 'between(950, 1050) / (1 + sqrt(user.agi))',
        roundLength,
        maxRounds: MOST_ROUNDS,
      },
      targetWeight,
    };
  }
  const moves = t.stats.has('extraActions')
    ? '1 + floor(user.extraActions) + if(chance(user.extraActions % 1), 1, 0)'
    : undefined;
  const initiative = 'user.agi + between(0, 4 + floor(user.agi / 4)) + priority';
  return { turns: { choose: 'first', initiative, moves, maxRounds: MOST_ROUNDS }, targetWeight };
}

function regeneration(t: Translation): Effect[] {
  const loss = '-floor(user.maxHealth * user.hrg)';
  const slip = t.project.system.optSlipDeath ? loss : `min(${loss}, user.health - 1)`;
  return [
    ...(t.stats.has('hrg')
      ? [
          { if: 'user.hrg > 0', heal: 'floor(user.maxHealth * user.hrg)' },
          { if: 'user.hrg < 0', damage: slip, type: OWN.direct },
        ]
      : []),
    ...(t.stats.has('mrg')
      ? [{ if: 'user.mrg != 0', mana: 'floor(user.maxMana * user.mrg)' }]
      : []),
    ...(t.stats.has('trg') && t.hasTp
      ? [{ if: 'user.trg != 0', gain: { tp: 'floor(100 * user.trg)' } }]
      : []),
  ];
}

export function everyoneRules(t: Translation): Trait {
  const attack = t.keys.of('Skills', ATTACK);
  const deflects = (stat: string, tag: string): string | undefined =>
    t.stats.has(stat) && t.hitTags.has(tag) ? `is('${tag}') and chance(user.${stat})` : undefined;
  const parries = deflects('cnt', OWN.physical);
  const startsAnew = allOf(
    t.idsOf(TRAIT.flag).has(FLAG.preserveTp) && `not has(user, '${OWN.keepsTp}')`,
  );
  const charge = `floor(${times('50 * amount / user.maxHealth', t.stat('user', 'tcr'))})`;
  return {
    parries,
    reflects: deflects('mrf', OWN.magical),
    triggers: {
      entered: t.hasTp ? [{ if: startsAnew, gain: { tp: 'between(0, 24) - user.tp' } }] : [],
      damaged: t.hasTp ? [{ if: `not is('${OWN.direct}')`, gain: { tp: charge } }] : [],
      parried: parries && attack ? [{ use: attack }] : [],
      [t.isTimeline ? 'turnEnd' : 'roundEnd']: regeneration(t),
    },
  };
}
