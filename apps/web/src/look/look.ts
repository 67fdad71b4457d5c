// The game whose language, colour and credits the page wears.
import {
  inEnglish,
  languageFor,
  languagesIn,
  speak,
  type Language,
} from '@turnwright/protocols/internal/wording';
import type { Look } from '@turnwright/session/internal/look';
import { computed, shallowRef, watch, watchEffect } from 'vue';
import { useStored } from '../storage/local.js';

/** It stays until the next page has its own, so that nothing flickers between two. With none, the page is in English. */
export const look = shallowRef<Look | null>(null);

export const chosenLanguage = useStored(
  'language',
  (stored) => (typeof stored === 'string' ? stored : null),
  { followTabs: true },
);

export function languageOf(game: Look | null): Language {
  if (!game) return inEnglish();
  return languageFor(game, [chosenLanguage.value ?? [], navigator.languages].flat());
}

export const languagesOnOffer = computed(() => (look.value ? languagesIn(look.value) : []));

export function useLook(own: () => Look | null | undefined): void {
  watch(own, (now) => now && (look.value = now), { immediate: true, flush: 'sync' });
}

/** Call it once, as the page starts. */
export function wearLook(): void {
  const language = computed(() => languageOf(look.value));
  speak(() => language.value);
  watchEffect(() => {
    const root = document.documentElement;
    const accent = look.value?.accent ?? null;
    root.lang = language.value.locale;
    root.toggleAttribute('data-accent', accent !== null);
    root.style.setProperty('--own-accent', accent);
  });
}
