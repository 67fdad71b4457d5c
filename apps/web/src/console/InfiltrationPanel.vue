<script setup lang="ts">
import { reactive } from 'vue';
import { query } from '../api/client.js';
import { InfiltrationDocument } from '../generated/graphql.js';
import { explain } from '../requests/errors.js';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';
import { useLoaded } from '../requests/use-answer.js';
import { infiltrationOptions } from './infiltration-options.js';

const SWITCHES = [
  { key: 'knightAwake', icon: 'knight', label: 'Knight awake', team: 1 },
  { key: 'archerAwake', icon: 'archer', label: 'Archer awake', team: 1 },
  { key: 'prisonerAwake', icon: 'prisoner', label: 'Prisoner awake', team: 0 },
  { key: 'dogPresent', icon: 'dog', label: 'Dog present', team: 0 },
] as const;

const watchers = reactive({
  knightAwake: true,
  archerAwake: false,
  prisonerAwake: true,
  dogPresent: false,
});

const options = useLoaded(
  () => ({ ...watchers }),
  async (asked) =>
    infiltrationOptions(asked, (await query(InfiltrationDocument, asked)).infiltration),
);
</script>

<template>
  <section class="panel stack" aria-labelledby="annalyns-camp">
    <div>
      <h2 id="annalyns-camp">Annalyn's camp</h2>
      <p class="muted">A knight and an archer hold her friend. What can she do tonight?</p>
    </div>
    <div class="switches">
      <label
        v-for="{ key, icon, label, team } in SWITCHES"
        :key="key"
        class="switch"
        :style="{ '--team': `var(--team-${team})` }"
      >
        <CharacterPortrait
          :character="{ icon, class: icon, alive: true }"
          :class="{ dim: !watchers[key] }"
        />
        {{ label }}
        <input v-model="watchers[key]" type="checkbox" role="switch" />
      </label>
    </div>
    <p v-if="options.error" class="notice error row" role="alert">
      {{ explain(options.error) }}
      <button class="button small" @click="options.reload">Try again</button>
    </p>
    <ul aria-label="Annalyn's options" aria-live="polite">
      <li
        v-for="{ name, icon, open, why } in options.value"
        :key="name"
        class="line"
        :class="{ open }"
        aria-atomic="true"
      >
        <GameIcon :name="icon" class="emblem" />
        <p>
          <b>{{ name }}</b> <span class="muted">{{ why }}</span>
        </p>
        <span class="tag" :class="open ? 'good' : 'muted'"
          ><GameIcon :name="open ? 'check' : 'lock'" />{{ open ? 'Open' : 'Closed' }}</span
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
.switches {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.5rem;
}
.switch {
  flex-direction: column;
  justify-content: space-between;
  gap: 0.3rem;
  font-size: 0.95rem;
  line-height: 1.1;
  text-align: center;
}
.portrait {
  transition: filter 0.3s;
}
.dim {
  filter: grayscale(1) opacity(0.55);
}
li {
  gap: 0.7rem;
  padding-block: 0.4rem;
  border-top: 1px solid var(--line);
}
li p {
  display: grid;
  flex: 1;
  line-height: 1.2;
}
.emblem {
  color: var(--line-strong);
  font-size: 1.6rem;
}
.open .emblem {
  color: var(--accent);
}
.tag {
  font-weight: 700;
}
</style>
