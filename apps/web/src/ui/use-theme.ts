import { computed, ref, watchEffect, type ComputedRef } from 'vue';
import { readStored, writeStored } from './storage.js';

type Theme = 'light' | 'dark';

const system = matchMedia('(prefers-color-scheme: light)');
const systemIsLight = ref(system.matches);
system.addEventListener('change', ({ matches }) => (systemIsLight.value = matches));

const stored = readStored('theme');
const chosen = ref<Theme | null>(stored === 'light' || stored === 'dark' ? stored : null);
const theme = computed<Theme>(() => chosen.value ?? (systemIsLight.value ? 'light' : 'dark'));
watchEffect(() => (document.documentElement.dataset.theme = theme.value));

function toggle(): void {
  chosen.value = theme.value === 'dark' ? 'light' : 'dark';
  writeStored('theme', chosen.value);
}

/** The system's theme, until the player chooses one. */
export function useTheme(): { theme: ComputedRef<Theme>; toggle: () => void } {
  return { theme, toggle };
}
