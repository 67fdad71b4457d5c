// A chat bot that runs a campaign, and keeps the heroes who finish it for the next. The terminal
// stands in for the chat: call `hear` with each of a channel's messages, and post what it returns.
//   node chat-bot.js [http://127.0.0.1:4000] [RULESET] [CAMPAIGN]
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const [server = 'http://127.0.0.1:4000', ruleset = 'quest', key] = process.argv.slice(2);
const API_KEY = process.env.TURNWRIGHT_API_KEY ?? '';

async function ask(query, variables, token = API_KEY) {
  const response = await fetch(`${server}/graphql`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${token}`,
      'x-api-key': API_KEY,
    },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  const answer = Object.values(data ?? {})[0];
  const problem = errors?.[0] ?? answer.refusal ?? answer.fault;
  if (problem) throw new Error(problem.message);
  return answer;
}

function mutate(name, input, token, fields = '') {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation ($input: ${type}!) {
    ${name}(input: $input) { ${fields} refusal { message } fault { message } } }`;
  return ask(query, { input }, token);
}

const LOOK = `query ($id: ID!, $after: Int) { game(id: $id) {
  version turn fault { message } characters { id team } legalActions { actor action target }
  events(after: $after) { sequence text }
  campaign { stage team canRetry bag { key name } party { id name level }
    options { option name refusal { code } } } } }`;

/** What the party can do now, each as a label, a mutation and its input. */
function menuOf({ legalActions, campaign: { stage, canRetry, options, bag, party } }) {
  if (stage === 'fight')
    return legalActions.map((move) => [Object.values(move).join(' '), 'act', move]);
  if (stage === 'won' || stage === 'lost') return canRetry ? [['Try again', 'retry', {}]] : [];
  const open = options.filter(({ refusal }) => !refusal);
  return [
    ...(stage === 'beforeFight' ? [['Fight', 'proceed', {}]] : []),
    ...(stage === 'shop' ? [['Leave the shop', 'proceed', {}]] : []),
    ...open.map(({ option, name }) => [name, 'choose', { option }]),
    ...bag.flatMap(({ key: gear, name }) =>
      party.map((hero) => [`${name} for ${hero.name}`, 'equip', { character: hero.id, gear }]),
    ),
  ];
}

/** Tells what has happened, up to the party's next decision. */
async function report(channel) {
  const lines = [];
  for (; ; await sleep(50)) {
    const game = await ask(LOOK, { id: channel.id, after: channel.after });
    const { stage, team, party } = game.campaign;
    lines.push(...game.events.map(({ text }) => text));
    channel.after = game.events.at(-1)?.sequence ?? channel.after;
    const actor = game.characters.find(({ id }) => id === game.turn);
    if (stage === 'fight' && actor.team !== team && !game.fault) continue;
    if (stage !== 'fight') lines.push(...party.map(({ name, level }) => `${name}, level ${level}`));
    if (stage === 'won') await keepHeroes(channel, party);
    Object.assign(channel, { version: game.version, menu: menuOf(game) });
    const menu = channel.menu.map(([label], i) => `${i + 1}. ${label}`);
    return [...lines, ...menu, menu.length > 0 ? 'Say a number.' : 'Say start.'].join('\n');
  }
}

/** Only those who set out: companions join again on the way. */
async function keepHeroes(channel, party) {
  const query = `query ($id: ID!, $hero: String!) {
    game(id: $id) { exportCharacter(id: $hero, conditions: lasting) { character } } }`;
  channel.heroes = [];
  for (const { id: hero } of party.filter(({ id }) => founders.includes(id))) {
    const { character } = (await ask(query, { id: channel.id, hero })).exportCharacter;
    // With no health given, a hero starts rested.
    channel.heroes.push({ ...character, health: null });
  }
}

/** `channel` is plain JSON, for the bot to store. */
async function hear(channel, message) {
  const chosen = channel.menu?.[Number(message) - 1];
  if (message === 'start') {
    const teams = channel.heroes && [{ team: 'party', members: channel.heroes }];
    const input = { ruleset, encounter: campaign.key, teams, bots: ['enemies'] };
    const { game, seats } = await mutate(
      'createGame',
      input,
      API_KEY,
      'game { id } seats { token }',
    );
    Object.assign(channel, { id: game.id, token: seats[0].token, after: 0 });
  } else if (chosen) {
    // The version keeps two people who answer at once from making two moves.
    const [, name, input] = chosen;
    const { id: gameId, version: expectedVersion, token } = channel;
    await mutate(name, { ...input, gameId, expectedVersion }, token);
  }
  return channel.id ? report(channel) : 'Say start.';
}

const { campaigns } = await ask(
  'query ($key: String!) { ruleset(key: $key) { campaigns { key teams { members { id } } } } }',
  { key: ruleset },
);
const campaign = campaigns.find((one) => one.key === (key ?? one.key));
const founders = campaign.teams[0].members.map(({ id }) => id);

const channel = {};
for await (const line of createInterface({ input: process.stdin }))
  console.log(
    await hear(channel, line.trim()).catch(({ message }) => `Say that again? ${message}`),
  );
