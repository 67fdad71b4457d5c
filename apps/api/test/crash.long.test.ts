import { randomInt } from 'node:crypto';
import { playCommand, startAny, viewFight } from '@turnwright/session';
import { until, upTo } from './support/client.js';
import { onBothDatabases, query } from './support/databases.js';
import { brawl, market, serveApart } from './support/servers.js';

const KILLS = Number(process.env.CRASH_KILLS ?? 3);
const GAMES = 8;

/** Plays one game as a careful client would: a request stays pending until it has an answer. */
class Player {
  answered = [];
  pending = null;
  requests = 0;
  turn = 'ann';
  ruleset = brawl;

  constructor(
    readonly table,
    readonly seed,
    readonly hasBot,
  ) {}

  move(table, input) {
    return table.punch(this.turn, input);
  }

  expects({ code }) {
    return this.hasBot && ['NOT_YOUR_TURN', 'NOTHING_TO_UNDO'].includes(code);
  }

  async sendOne(server) {
    const number = this.answered.length;
    this.pending ??= { idempotencyKey: `k${number}`, undo: ++this.requests % 7 === 0 };
    const { undo, ...input } = this.pending;
    const table = this.table.on(server);
    const answer = await (undo ? table.do('undo', input) : this.move(table, input));
    this.pending = null;
    if (!this.hasBot) this.turn = answer.game.turn;
    if (!answer.refusal) this.answered.push(answer.events.map(({ data }) => data));
    else if (!this.expects(answer.refusal)) throw answer.refusal;
  }

  async playUntilKilled(server) {
    try {
      for (;;) await this.sendOne(server);
    } catch (error) {
      if (error.name !== 'TypeError') throw error;
    }
  }
}

const byBoth = (command) => ['ann', 'bob'].map((actor) => ['act', { actor, ...command }]);
const ERRANDS = [
  ['buy', { ware: 'tonic', count: 2 }],
  ['sell', { ware: 'tonic' }],
  ['proceed'],
  ['proceed'],
  ['act', { actor: 'ann', action: 'retreat', target: 'bob' }],
  ...byBoth({ action: 'slash', target: 'rat' }),
  ...byBoth({ action: 'tonic' }),
  ...byBoth({ action: 'slash', target: 'rat' }),
];

/** Shops, fights and swaps. It tries each errand by turns, and some of them are in place. */
class Campaigner extends Player {
  ruleset = market;
  tries = 0;

  async move(table, input) {
    const [name, errand] = ERRANDS[this.tries % ERRANDS.length];
    const answer = await table.do(name, { ...errand, ...input });
    this.tries++;
    return answer;
  }

  has = (type) => this.answered.flat().some((event) => event.type === type);

  expects({ code }) {
    return code !== 'IDEMPOTENCY_KEY_REUSED';
  }
}

/** Plays the stored commands again in the library, checking each one's events on the way. */
function replay(history, { ruleset, seed }) {
  const states = [startAny(ruleset, { encounter: 'endless', seed }).state];
  for (const { command, events } of history.slice(1)) {
    if (command.type === 'undo') states.push(states[command.toVersion]);
    else {
      const result = playCommand({ ruleset }, states.at(-1), command);
      expect(result.events).toEqual(events.map(({ data }) => data));
      states.push(result.state);
    }
  }
  return states.at(-1);
}

onBothDatabases((newDatabase) => {
  const name = `keeps every answered command, once, through ${KILLS} kills under load`;
  const crash = async () => {
    const database = await newDatabase();
    let server = await serveApart({ database });
    const players = [];
    for (const i of upTo(GAMES)) {
      const [seed, bots] = [`crash ${i}`, i % 2 ? ['blue'] : []];
      const table = await server.create({ encounter: 'endless', seed, bots });
      players.push(new Player(table, seed, bots.length > 0));
    }
    for (const seed of ['road 1', 'road 2']) {
      const input = { ruleset: 'market', encounter: 'endless', seed, bots: ['enemies'] };
      players.push(new Campaigner(await server.create(input), seed, true));
    }
    const total = () => players.reduce((sum, { answered }) => sum + answered.length, 0);
    const allHaveMoved = () =>
      players.every(({ answered, has }) =>
        has ? ['bagChanged', 'swapped'].every(has) : answered.length > 0,
      );

    for (let kill = 0; kill < KILLS; kill++) {
      const enough = total() + randomInt(60, 120);
      const playing = Promise.all(players.map((player) => player.playUntilKilled(server)));
      await Promise.race([playing, until(() => total() >= enough && allHaveMoved())]);
      await server.kill();
      await playing;
      server = await serveApart({ database });
    }

    for (const player of players) {
      await player.sendOne(server);
      const table = player.table.on(server);
      if (player.hasBot)
        await until(async () =>
          ['ann', null, ...(player.has ? ['bob'] : [])].includes((await table.read()).turn),
        );
      const history = await table.history();
      expect(history.map(({ version }) => version)).toEqual(upTo(history.length - 1, 0));
      const commands = history.slice(1).filter(({ byBot }) => !byBot);
      expect(commands.map(({ events }) => events.map(({ data }) => data))).toEqual(player.answered);

      expect(player.answered.length).toBeGreaterThan(0);
      const state = replay(history, player);
      const [row] = await query(
        database,
        `select state from turnwright_games where id = '${table.id}'`,
      );
      expect(JSON.parse(row.state)).toEqual(JSON.parse(JSON.stringify(state)));
      expect(viewFight(player.ruleset, state)).toMatchObject(
        await table.read('turn characters { health }'),
      );
    }
    if (process.env.CRASH_KILLS) console.info(`${KILLS} kills, ${total()} answered commands`);
  };
  it(name, crash, 900_000 + KILLS * 30_000);
});
