import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ServeFlags } from '../server/serve.js';
import { examples, repeatable, wholeNumber } from '../shared/options.js';

/** A flag that can also come from the environment, as `--api-key` from `TURNWRIGHT_API_KEY`. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`TURNWRIGHT_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** An empty value is most often a variable that was not set, and must not turn a guard off. */
function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a value, or leave it out.');
  return text.trim();
}

function origin(text: string): string {
  if (text === '*') return text;
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Give a site, as in https://game.example, or *.');
}

function hostName(text: string): string {
  if (/^[\w-]+(\.[\w-]+)*$/.test(text)) return text;
  throw new InvalidArgumentError('Give a name with no port, as in game.example.');
}

/** Several come from repeating the flag, or as one list with commas. */
function several(parse: (text: string) => string): (text: string, earlier?: string[]) => string[] {
  return repeatable((text) => text.split(',').map(notEmpty).map(parse));
}

const options = (): Option[] => [
  setting('--port <number>', '0 is any free one (default: 4000)').argParser(
    wholeNumber({ max: 65_535 }),
  ),
  setting('--host <address>', '0.0.0.0 lets other machines in (default: 127.0.0.1)').argParser(
    notEmpty,
  ),
  setting(
    '--database <file|url>',
    'a SQLite file or postgres://… (default: a file in your data folder)',
  ).argParser(notEmpty),
  setting('--rules <file>', "also serve these rules, under the file's name; repeatable").argParser(
    several(String),
  ),
  setting('--api-key <key>', 'what createGame then needs as its token').argParser(notEmpty),
  setting(
    '--keep-days <days>',
    'delete games left alone for this long (default: keep all)',
  ).argParser(wholeNumber({ min: 1, max: 36_500 })),
  setting(
    '--guest-storage <megabytes>',
    'room for all games made without the API key (default: 1000)',
  ).argParser(wholeNumber({ min: 10 })),
  setting(
    '--rate-limit <number>',
    'requests a minute from one address; 0 is off (default: 6000)',
  ).argParser(wholeNumber()),
  setting('--allow-host <name>', 'a name that the server goes by; repeatable').argParser(
    several(hostName),
  ),
  setting('--allow-origin <site>', 'let its pages call the API; repeatable').argParser(
    several(origin),
  ),
  setting('--trust-proxy <count>', 'how many proxies stand in front').argParser(
    wholeNumber({ max: 10 }),
  ),
  setting('--log-level <level>', 'for the JSON log on stderr (default: info)').choices([
    'debug',
    'info',
    'warn',
    'error',
    'silent',
  ]),
];

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .summary('serve the web app and the GraphQL API')
    .description('Serve the web app and the GraphQL API, and keep the games in a database.')
    .addHelpText(
      'after',
      examples('serve', 'serve --rules my-game.yaml --database games.sqlite --port 8080'),
    )
    .action(async (flags: ServeFlags) => {
      const { serve } = await import('../server/serve.js');
      await serve(flags);
    });
  for (const option of options()) command.addOption(option);
}
