/** @jest-environment jsdom */
/* global document */
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rulesets } from '@turnwright/game-core';
import { newProject, ROOT, run } from './project.js';

const project = newProject();
const tool = (name, ...args) => run(project, join(ROOT, 'node_modules/.bin', name), ...args);
const read = (file) => readFileSync(join(project, file), 'utf8');

/** Builds the example against the built libraries. Gives its script, and the files that went into it. */
function build() {
  tool('vite', 'build', '--sourcemap', 'hidden');
  const scripts = readdirSync(join(project, 'dist/assets')).filter((file) => file.endsWith('.js'));
  expect(scripts).toHaveLength(1);
  const file = `dist/assets/${scripts[0]}`;
  return { script: read(file), sources: JSON.parse(read(`${file}.map`)).sources };
}

let bundle;
beforeAll(() => {
  cpSync(join(ROOT, 'examples/own-game'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  bundle = build();
});

it('passes the type checker', () => {
  const flags = '--noEmit --strict --skipLibCheck --target es2022 --module preserve'.split(' ');
  expect(tool('tsc', ...flags, 'main.ts')).toBe('');
});

it('holds its own rules, and no built-in', () => {
  expect(bundle.script).toContain('The light is out');
  for (const { description } of Object.values(rulesets))
    expect(bundle.script).not.toContain(description);
});

it('holds no parser of files, no classic protocol, and only the small zod', () => {
  expect(bundle.sources).toContainEqual(expect.stringContaining('/compiler/'));
  const unwanted =
    /node_modules\/(yaml|papaparse|jschardet|zod\/v4\/classic)\/|\/(rulesets|loading|entities|pipe|colon)\//;
  expect(bundle.sources.filter((source) => unwanted.test(source))).toEqual([]);
});

it('plays to an end, and goes on after each reload', () => {
  const log = () => document.querySelector('#log').textContent;
  const buttons = () => document.querySelectorAll('button');
  function load() {
    document.body.innerHTML = read('index.html');
    const text = `(() => { 'use strict'; ${bundle.script} })()`;
    document.body.append(Object.assign(document.createElement('script'), { text }));
  }
  load();
  // The last button starts anew.
  while (buttons().length > 1) {
    const before = log();
    buttons()[0].click();
    const after = log();
    expect(after.length).toBeGreaterThan(before.length);
    load();
    expect(log()).toBe(after);
  }
  expect(log()).toMatch(/The light is out.*Victory for/s);
});

it('refuses to build rules with a mistake, and names its line', () => {
  writeFileSync(join(project, 'rules.yaml'), 'format: 1\nclasses:\n  crab: { actions: [nip] }\n');
  expect(build).toThrow(/rules\.yaml:3:21: unknown action 'nip'/);
});
