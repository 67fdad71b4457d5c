<script setup lang="ts">
import { capitalise, language, say } from '@turnwright/protocols/internal/wording';
import { chosenLanguage, languagesOnOffer } from '../look/look.js';
import GameIcon from '../ui/GameIcon.vue';

/** Each in its own words, so that its readers find it. */
const nameOf = (tag: string): string =>
  capitalise(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag);

const choose = ({ target }: Event): void =>
  void (chosenLanguage.value = (target as HTMLSelectElement).value);
</script>

<template>
  <div v-if="languagesOnOffer.length > 1" class="languages button quiet">
    <GameIcon name="language" />
    <select :aria-label="say('shell-language')" :value="language().locale" @change="choose">
      <option v-for="tag in languagesOnOffer" :key="tag" :value="tag" :lang="tag">
        {{ nameOf(tag) }}
      </option>
    </select>
  </div>
</template>

<style scoped>
.languages {
  position: relative;
}
.languages:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
/* The browser's own menu opens from the icon. */
select {
  position: absolute;
  inset: 0;
  width: 100%;
  min-width: 0;
  opacity: 0;
  cursor: pointer;
}
</style>
