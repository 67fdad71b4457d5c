import { Game, rulesets } from '@turnwright/game-core';
import { Ability, Mage, Rogue, Warrior } from '@turnwright/game-core/heroes';
import fc from 'fast-check';
import { applyScript, parseColon, parsePipe, runScript, ScriptRunner } from '../src/index.js';

fc.configureGlobal({ seed: 2, numRuns: 300 });

const name = fc.constantFrom('A', 'Zoë', 'Zoe\u0308', '🐉 42');
const number = fc.oneof(fc.nat(60), fc.constantFrom('1000000000', '12,5', '0.15', '-1', '1,000'));
const command = (verb: string, separator: string, ...fields: fc.Arbitrary<unknown>[]) =>
  fc.tuple(...fields).map((values) => verb + values.join(separator));

const COMMANDS = {
  pipe: fc.oneof(
    command('hero ', '|', fc.constantFrom('mage', 'Rogue', 'warrior', 'bard'), name),
    command('learn ', '|', name, name, number, number),
    command('attack ', '|', name, name),
    command('cast ', '|', name, fc.integer({ min: -1, max: 1 }), name),
    command('level ', '|', name),
    command('status ', '|', name),
  ),
  colon: fc.oneof(
    command('CREATE_MAGE:', ':', name, number, number, number, number),
    command('CREATE_ARCHER:', ':', name, number, number, number),
    command('ATTACK:', ':', name, name),
    command('HEAL:', ':', name, number),
    command('STATUS:', ':', name),
  ),
};

const noise = fc.oneof(
  fc.constantFrom('\r', '\n', '\r\n', ',', ':', '|', '#', ' ', '\u00a0', '\ufeff', '7', '\ud83d'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const messy = (commands: fc.Arbitrary<string>, end: string) =>
  fc
    .array(
      fc.oneof(
        commands.map((text) => text + end),
        commands,
        noise,
      ),
      { size: 'medium', maxLength: 40 },
    )
    .map((parts) => parts.join(''));
const text = fc.oneof(messy(COMMANDS.pipe, '\n'), messy(COMMANDS.colon, ','));
const script = fc.oneof(
  text,
  text.map((value) => Buffer.from(value)),
  text.map((value) => Buffer.from(value, 'latin1')),
  text.map((value) => Buffer.from(value, 'utf16le')),
  text.map((value) => Buffer.from(`\ufeff${value}`, 'utf16le')),
  fc
    .tuple(text, fc.uint8Array(), text)
    .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))),
);

it('gives the same result wherever a script is cut into pieces', () => {
  const sizes = fc.array(fc.nat(9), { minLength: 1 }).filter((list) => list.some(Boolean));
  fc.assert(
    fc.property(script, sizes, fc.boolean(), (whole, lengths, stopAtBlank) => {
      const heard = { output: '', errors: [] as unknown[] };
      const runner = new ScriptRunner({
        stopAtBlank,
        onOutput: (output) => (heard.output += output),
        onError: (error) => heard.errors.push(error),
      });
      for (let at = 0, i = 0; at < whole.length; i++) {
        runner.write(whole.slice(at, (at += lengths[i % lengths.length])));
      }
      runner.end();
      const { errorCount, protocol, characters } = runner;
      expect({ ...heard, errorCount, protocol, characters }).toEqual(
        runScript(whole, { stopAtBlank }),
      );
    }),
  );
});

it('answers any text or bytes with commands and one-line errors, and never throws', () => {
  fc.assert(
    fc.property(fc.oneof(script, fc.string({ unit: 'binary' })), (anything) => {
      for (const { errors } of [parsePipe(anything), parseColon(anything), runScript(anything)]) {
        for (const { line, column, message } of errors) {
          expect(Math.min(line, column)).toBeGreaterThan(0);
          expect(message).toMatch(/^\P{Cc}+$/u);
        }
      }
    }),
  );
});

it.each([
  ['pipe', rulesets.heroes],
  ['colon', rulesets.battle],
] as const)(
  'keeps %s vitals in range, and changes nothing for a bad command',
  (protocol, ruleset) => {
    fc.assert(
      fc.property(fc.array(COMMANDS[protocol], { minLength: 30, maxLength: 60 }), (commands) => {
        let game = new Game(ruleset);
        for (const line of commands) {
          const { state, events, errorCount, output } = applyScript(ruleset, game.state, line);
          if (errorCount > 0 || /no ability|enough mana|cannot heal/.test(output)) {
            expect([state, events]).toEqual([game.state, []]);
          }
          game = Game.restore(ruleset, state);
          const outOfRange = game
            .view()
            .characters.filter(
              ({ health, maxHealth, mana, maxMana }) =>
                !(health >= 0 && health <= maxHealth && mana! >= 0 && mana! <= maxMana!),
            );
          expect(outOfRange).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  },
);

it('prints what the heroes entities say', () => {
  const move = fc.tuple(fc.nat(4), fc.nat(2), fc.nat(2), fc.nat(2), fc.nat(8000));
  fc.assert(
    fc.property(fc.array(move, { minLength: 40, maxLength: 80 }), (moves) => {
      const heroes = [new Warrior('W'), new Mage('M'), new Rogue('R')];
      const commands = heroes.map((hero) => `hero ${hero.classTitle()}|${hero.name}`);
      let said = '';
      const say = (line: string) => (said += `${line}\n`);
      for (const hero of heroes) {
        hero.on('message', say);
        hero.on('defeated', (fallen) => say(`${fallen} is defeated!`));
      }
      for (const [kind, who, whom, index, cents] of moves) {
        const [user, target, damage] = [heroes[who], heroes[whom], cents / 100];
        const ways = {
          [`attack ${user.name}|${target.name}`]: () => user.attack(target),
          [`cast ${user.name}|${index}|${target.name}`]: () => user.useAbility(index, target),
          [`learn ${user.name}|Zap|25|${damage}`]: () =>
            user.learnAbility(new Ability('Zap', 25, damage)),
          [`level ${user.name}`]: () => say(user.levelUp()),
          [`status ${user.name}`]: () => say(String(user)),
        };
        const [line, call] = Object.entries(ways)[kind];
        commands.push(line);
        call();
      }
      expect(runScript(commands.join('\n')).output).toBe(said);
    }),
    { numRuns: 50 },
  );
});
