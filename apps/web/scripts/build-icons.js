// Copies the icons that src/ui/icons.json names into one SVG sprite, so they cost no JavaScript.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { icons, width } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
const chosen = JSON.parse(readFileSync('src/ui/icons.json', 'utf8'));

const symbols = [...new Set(Object.values(chosen))].map((name) => {
  if (!icons[name]) throw new Error(`src/ui/icons.json: game-icons has no "${name}"`);
  return `<symbol id="${name}" viewBox="0 0 ${width} ${width}">${icons[name].body}</symbol>`;
});

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/icons.svg',
  `<svg xmlns="http://www.w3.org/2000/svg"><!-- game-icons.net, CC BY 3.0 -->${symbols.join('')}</svg>`,
);
