import { randomInt } from 'node:crypto';
import { play, startGame, view } from '@turnwright/game-core';
import { until, upTo } from './support/client.js';
import { onBothDatabases, query } from './support/databases.js';
import { brawl, serveApart } from './support/servers.js';

const KILLS = Number(process.env.CRASH_KILLS ?? 3);
const GAMES = 8;

/** Plays one game as a careful client would: a request stays pending until it has an answer. */
class Player {
  answered = [];
  pending = null;
  turn = 'ann';

  constructor(
    readonly table,
    readonly seed,
    readonly hasBot,
  ) {}

  async sendOne(server) {
    const number = this.answered.length;
    this.pending ??= { idempotencyKey: `k${number}`, undo: number % 7 === 6 };
    const { undo, ...input } = this.pending;
    const table = this.table.on(server);
    const answer = await (undo ? table.do('undo', input) : table.punch(this.turn, input));
    this.pending = null;
    if (!this.hasBot) this.turn = answer.game.turn;
    if (!answer.refusal) this.answered.push(answer.events.map(({ data }) => data));
    else if (!this.hasBot || answer.refusal.code !== 'NOT_YOUR_TURN') throw answer.refusal;
  }

  async playUntilKilled(server) {
    try {
      for (;;) await this.sendOne(server);
    } catch (error) {
      if (error.name !== 'TypeError') throw error;
    }
  }
}

/** Plays the stored commands again in the library, checking each one's events on the way. */
function replay(history, seed) {
  const states = [startGame(brawl, { encounter: 'endless', seed }).state];
  for (const { command, events } of history.slice(1)) {
    if (command.type === 'undo') states.push(states[command.toVersion]);
    else {
      const result = play(brawl, states.at(-1), command);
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
    const total = () => players.reduce((sum, { answered }) => sum + answered.length, 0);

    for (let kill = 0; kill < KILLS; kill++) {
      const enough = total() + randomInt(20, 80);
      const playing = Promise.all(players.map((player) => player.playUntilKilled(server)));
      await Promise.race([playing, until(() => total() >= enough)]);
      await server.kill();
      await playing;
      server = await serveApart({ database });
    }

    for (const player of players) {
      await player.sendOne(server);
      const table = player.table.on(server);
      if (player.hasBot) await until(async () => (await table.read()).turn === 'ann');
      const history = await table.history();
      expect(history.map(({ version }) => version)).toEqual(upTo(history.length - 1, 0));
      const commands = history.slice(1).filter(({ byBot }) => !byBot);
      expect(commands.map(({ events }) => events.map(({ data }) => data))).toEqual(player.answered);

      const state = replay(history, player.seed);
      const [row] = await query(
        database,
        `select state from turnwright_games where id = '${table.id}'`,
      );
      expect(JSON.parse(row.state)).toEqual(JSON.parse(JSON.stringify(state)));
      expect(view(brawl, state)).toMatchObject(await table.read('turn characters { health }'));
    }
    if (process.env.CRASH_KILLS) console.info(`${KILLS} kills, ${total()} answered commands`);
  };
  it(name, crash, 120_000 + KILLS * 30_000);
});
