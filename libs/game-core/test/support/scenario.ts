import { parse } from 'yaml';
import { merge } from '../../src/format/merge.js';
import { compileRuleset, Game } from '../../src/index.js';
import { dedent } from './rules.js';

/** A game, with short ways to play it and to ask about it. A move that fails throws. */
export class Fight {
  readonly game;
  readonly events;

  constructor(ruleset, options) {
    this.game = new Game(ruleset, options);
    this.events = [...this.game.opening];
    this.game.on('*', (event) => this.events.push(event));
  }

  attempt = (actor, action, target?, params?) => this.game.act({ actor, action, target, params });

  act(actor, action, target?, params?) {
    const result = this.attempt(actor, action, target, params);
    if (!result.ok) throw new Error(JSON.stringify(result));
    return result.events;
  }

  hit = (actor, target, power = 10) => this.act(actor, 'hit', target, { power });
  wait = (...actors) => actors.flatMap((actor) => this.act(actor, 'wait'));
  refusal = (actor, action, target?, params?) =>
    this.attempt(actor, action, target, params).refusal;

  whoseTurn = () => this.game.view().turn;
  round = () => this.game.view().round;
  outcome = () => this.game.view().outcome;
  action = (id) => this.game.view().actions.find((action) => action.id === id);
  who = (id) => this.game.character(id);
  health = (...ids) =>
    ids.length > 1 ? ids.map((id) => this.health(id)) : this.who(ids[0]).health;
  stat = (id, key) => this.who(id).stats.find((stat) => stat.key === key).value;
  pool = (id, key) => this.who(id).pools.find((pool) => pool.key === key)?.value;
  conditions = (id) => this.who(id).conditions.map(({ key }) => key);
  condition = (id, key) => this.who(id).conditions.find((condition) => condition.key === key);
  all = (type) => this.events.filter((event) => event.type === type);
  last = (type) => this.all(type).at(-1);
}

export const types = (events) => events.map(({ type }) => type);

/**
 * A fight under `rules`. Everyone is a `fighter` with 100 health, who can `hit` anyone and, unless
 * the rules say otherwise, use all of their actions. A member is an id, or a mapping.
 */
export function scenario(rules = '', teams?, { seed = 1, ...encounter }: object = {}) {
  const given = parse(dedent(rules)) ?? {};
  const members = Object.entries(teams ?? { heroes: ['Rolf'], monsters: ['Snik'] }).map(
    ([team, list]) => [
      team,
      list.map((member) => ({
        class: 'fighter',
        ...(typeof member === 'string' ? { id: member } : member),
      })),
    ],
  );
  const hit = { target: 'anyone', params: { power: {} }, effects: [{ damage: 'power' }] };
  const base = {
    format: 1,
    actions: { hit },
    classes: { fighter: { actions: ['hit', ...Object.keys(given.actions ?? {})] } },
    encounters: { fight: { teams: Object.fromEntries(members), ...encounter } },
  };
  const result = compileRuleset(merge(base, given));
  if (!result.ok) throw new Error(JSON.stringify(result.problems));
  return new Fight(result.ruleset, { encounter: 'fight', seed });
}

/** The keys of `turns` for each way in which a fight's turns are taken. */
export const WAYS = ['choose: inTurn', 'choose: first', 'wait: 100'];

export const PARTY = { heroes: ['Rolf', 'Una'], monsters: ['Snik', 'Grub'] };
