import { useDocumentVisibility } from '@vueuse/core';
import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import { look } from '../look/look.js';
import { addressIn } from '../look/shown.js';
import { mayPlay, start } from './switch.js';

const VOLUME = 0.4;

type Wish = () => string | null;

const wish = shallowRef<Wish | null>(null);
const address = computed(() => {
  if (!wish.value) return null;
  return wish.value() ?? (look.value && addressIn(look.value, look.value.music));
});

/** While the calling screen is up, its music plays, or with none the game's. */
export function useMusic(own: Wish): void {
  wish.value = own;
  onScopeDispose(() => wish.value === own && (wish.value = null));
}

const visibility = useDocumentVisibility();
let playing: { readonly address: string; readonly audio: HTMLAudioElement } | undefined;

// The same piece goes on from one screen to the next.
watch([address, () => mayPlay.value && visibility.value === 'visible'], ([now, isHeard]) => {
  playing?.audio.pause();
  if (!now || !isHeard) return;
  if (playing?.address !== now)
    playing = {
      address: now,
      audio: Object.assign(new Audio(now), { loop: true, volume: VOLUME }),
    };
  start(playing.audio);
});
