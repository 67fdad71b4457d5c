// Copies the icons that have short names into SVG sprites, so that they cost no JavaScript. An exported
// page's has only those that the player's screens name, and is given its game's own.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { icons, width } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
const table = readFileSync('../../libs/session/src/look/short-icon-names.ts', 'utf8');
const named = [...table.matchAll(/(\w+): '([\w-]+)'/g)];

function spriteOf(chosen) {
  const symbols = chosen.map(([, short, name]) => {
    if (!icons[name]) throw new Error(`short-icon-names.ts: game-icons has no "${name}"`);
    return `<symbol id="icon-${short}" viewBox="0 0 ${width} ${width}">${icons[name].body}</symbol>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg"><!-- game-icons.net, CC BY 3.0 -->${symbols.join('')}</svg>`;
}

const screens = readdirSync('src', { recursive: true })
  .filter(
    (file) => /\.(ts|vue)$/.test(file) && !/^(generated|scenery|lab|arena|console)/.test(file),
  )
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join();

mkdirSync('src/generated', { recursive: true });
writeFileSync('src/generated/icons.svg', spriteOf(named));
writeFileSync(
  'src/generated/player-icons.svg',
  spriteOf(named.filter(([, short]) => new RegExp(`['"]${short}['"]`).test(screens))),
);
