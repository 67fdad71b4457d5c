// The start of an exported game.
import { restoreRuleset } from '@turnwright/game-core';
import { lookOf, type PageGame } from '@turnwright/session/internal/look';
import { partsOf } from '@turnwright/session/internal/hosts';
import { createApp } from 'vue';
import { createWebHashHistory } from 'vue-router';
import '../styles/index.css';
import { newSecret } from '../browser/secret.js';
import { HOST } from '../host/host.js';
import { createLocalHost } from '../host/local/local-host.js';
import { openShelf } from '../host/local/shelf.js';
import { LOST_ROUTE, PLAY_ROUTES } from '../shell/play-routes.js';
import { createAppRouter } from '../shell/router.js';
import { playBotInWorker } from './bots.js';
import PlayerShell from './PlayerShell.vue';
import { submitFormsByHand } from './sandboxed-forms.js';
import { look } from '../look/look.js';
import { addIcons } from '../ui/outlines.js';

async function start({ rules, id, builtInParts, files, icons }: PageGame): Promise<void> {
  const compiled = restoreRuleset(JSON.parse(rules));
  if (!compiled.ok) throw new Error(compiled.problems[0]!.message);
  const { ruleset } = compiled;
  const { name } = ruleset;
  const path = location.pathname.replace(/index\.html$/, '');
  const host = createLocalHost({
    key: 'game',
    ruleset,
    files,
    newSeed: newSecret,
    shelf: await openShelf({ id, name, path, parts: partsOf(ruleset.definition), builtInParts }),
    playBot: playBotInWorker,
  });
  addIcons(icons);
  look.value = lookOf(ruleset, files);
  submitFormsByHand();
  createApp(PlayerShell, { name })
    .provide(HOST, host)
    .use(createAppRouter(createWebHashHistory(), [...PLAY_ROUTES, LOST_ROUTE], name))
    .mount('#app');
}

const game = document.getElementById('game')!.textContent;
if (game) void start(JSON.parse(game));
else document.body.textContent = 'This page holds no game. Make one with: turnwright export';
