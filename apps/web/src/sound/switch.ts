import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';
import { useStored } from '../storage/local.js';

export const isSoundOn = useStored('sound', (stored) => stored !== false, { followTabs: true });

const hasClicked = ref(false);
// After the click's own work, which may have been to switch the sound off.
useEventListener('click', () => (hasClicked.value = true));

export const mayPlay = computed(() => isSoundOn.value && hasClicked.value);

/** A sound that a browser cannot play is no reason to stop a game. */
export const start = (audio: HTMLAudioElement): void => void audio.play().catch(() => {});
