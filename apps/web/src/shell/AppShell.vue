<script setup lang="ts">
import { language, say } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import { RouterLink, RouterView, useRouter } from 'vue-router';
import GameIcon from '../ui/GameIcon.vue';
import NoticePage from '../ui/NoticePage.vue';
import { look } from '../look/look.js';
import LanguageMenu from './LanguageMenu.vue';
import SoundSwitch from './SoundSwitch.vue';
import ThemeSwitch from './ThemeSwitch.vue';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

/** With `isOneGame`, the masthead is that game's. */
const { name: given, isOneGame = false } = defineProps<{ name: string; isOneGame?: boolean }>();

const name = computed(() => language().text(given));

const router = useRouter();
const places = router.options.routes.filter(({ meta }) => meta?.icon);

/** The address of a page whose code could not be fetched. */
const unfetched = ref<string | null>(null);
router.onError((_error, to) => (unfetched.value = to.fullPath));
router.afterEach(() => (unfetched.value = null));

const main = ref<HTMLElement>();
const reload = (path: string): void => location.assign(router.resolve(path).href);
</script>

<template>
  <header class="masthead line">
    <a class="skip button primary" href="#main" @click.prevent="main?.focus()">{{
      say('shell-skip')
    }}</a>
    <RouterLink to="/" class="brand line" :aria-label="say('shell-home', { name })">
      <GameIcon :name="isOneGame ? look?.icon : null" fallback="die" /><bdi>{{ name }}</bdi>
    </RouterLink>
    <nav :aria-label="say('shell-places')">
      <RouterLink v-for="{ path, meta } in places" :key="path" :to="path" class="line">
        <GameIcon :name="meta?.icon" />{{ meta?.title && say(meta.title) }}
      </RouterLink>
    </nav>
    <div class="switches"><LanguageMenu /><SoundSwitch /><ThemeSwitch /></div>
  </header>
  <main id="main" ref="main" tabindex="-1">
    <slot name="notice" />
    <NoticePage v-if="unfetched" icon="unplugged" :title="say('shell-unfetched')">
      <p>{{ say('shell-unfetched-why') }}</p>
      <template #actions>
        <button class="button primary" @click="reload(unfetched)">
          {{ say('common-try-again') }}
        </button>
      </template>
    </NoticePage>
    <RouterView v-else />
  </main>
  <footer class="muted">
    <p v-if="look?.credits" class="credits">{{ language().text(look.credits) }}</p>
    <SlottedText :text="say('shell-icons', slotted('site', 'licence'))">
      <template #site>
        <a href="https://game-icons.net" target="_blank" rel="noreferrer">game-icons.net</a>
      </template>
      <template #licence>
        <a href="https://creativecommons.org/licenses/by/3.0/" target="_blank" rel="noreferrer"
          >CC BY 3.0</a
        >
      </template>
    </SlottedText>
    {{ say('shell-typeface') }} <slot name="credits" />
  </footer>
</template>

<style scoped>
.masthead,
main,
footer {
  width: 100%;
  max-width: 78rem;
  margin-inline: auto;
  padding-inline: var(--gutter);
}
.masthead {
  gap: 0.5rem;
  padding-block: 0.6rem;
}
.skip:not(:focus) {
  translate: 0 -5rem;
}
.skip {
  position: absolute;
  z-index: 10;
}
.brand {
  gap: 0.5rem;
  min-width: 0;
  margin-right: auto;
  color: var(--ink);
  font: 700 1.45rem var(--display);
  text-decoration: none;
}
.brand bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.brand .icon {
  color: var(--accent);
  font-size: 1.8rem;
}
nav,
.switches {
  display: flex;
}
nav a {
  gap: 0.4rem;
  padding: 0.55rem 0.8rem;
  border-bottom: 2px solid transparent;
  color: var(--ink-soft);
  font-weight: 700;
  text-decoration: none;
}
nav a:hover,
nav a[aria-current] {
  color: var(--ink);
}
nav a[aria-current] {
  border-color: var(--accent);
}
main {
  flex: 1;
  padding-top: 0.5rem;
  outline: none;
}
footer {
  padding-block: 2.5rem 1.25rem;
  font-size: 0.85rem;
  text-align: center;
}
.credits {
  margin-bottom: 0.5rem;
  color: var(--ink);
  white-space: pre-line;
}
footer a {
  white-space: nowrap;
  color: inherit;
}
@media (width < 42rem) {
  .masthead {
    flex-wrap: wrap;
    gap: 0;
  }
  .switches > :deep(*) {
    min-width: 0;
    padding-inline: 0.4rem;
  }
  .brand bdi,
  nav .icon {
    display: none;
  }
  nav a {
    padding-inline: 0.4rem;
  }
}
</style>
