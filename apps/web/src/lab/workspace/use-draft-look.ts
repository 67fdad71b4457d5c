import type { FileProblem } from '@turnwright/game-core/yaml';
import { translationFlaws } from '@turnwright/protocols/internal/wording';
import {
  iconFlaws,
  rareIconsOf,
  inlined,
  readMedia,
  type Media,
  type MediaAddress,
} from '@turnwright/session/internal/look';
import { computed, reactive } from 'vue';
import { fetchIcons } from '../../api/icons.js';
import { useLoaded } from '../../requests/use-answer.js';
import type { MediaFiles } from './media-files.js';
import type { Rules } from './rules.js';

/** What the draft is shown with. Nothing amiss in it stops a simulation. */
export interface DraftLook {
  readonly files: readonly MediaAddress[];
  readonly flaws: readonly (FileProblem & { readonly isWarning?: true })[];
}

function mediaOf({ ruleset }: Rules, { all }: MediaFiles): ReturnType<typeof readMedia> {
  const paths = new Map<string, string>();
  return readMedia(ruleset, (path) => {
    const name = path.split('/').at(-1)!;
    if ((paths.get(name) ?? path) !== path)
      throw new Error(`\`${name}\` is in use already, and the lab has no folders. Rename one`);
    paths.set(name, path);
    if (!all.has(name)) throw new Error(`the lab has no \`${name}\`. Open that too`);
    return all.get(name)!;
  });
}

export function useDraftLook(rules: () => Rules | null, files: MediaFiles): DraftLook {
  const read = computed(() =>
    rules() ? mediaOf(rules()!, files) : { media: new Map() as Media, flaws: [] },
  );
  const icons = useLoaded(() => (rules() ? rareIconsOf(rules()!.ruleset) : []), fetchIcons);
  const flaws = computed(() => {
    if (!rules()) return [];
    const { ruleset, placesOf } = rules()!;
    const all = [
      ...read.value.flaws,
      ...translationFlaws(ruleset),
      ...iconFlaws(ruleset, icons.value ?? []),
    ];
    return all.length === 0
      ? []
      : placesOf(all).map((place, i) => ({ ...place, isWarning: all[i]!.isWarning }));
  });
  return reactive({ files: computed(() => inlined(read.value.media)), flaws });
}
