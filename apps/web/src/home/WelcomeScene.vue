<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import { addressIn } from '../look/shown.js';
import type { Offers } from './offers.js';
import CampFire from '../scenery/CampFire.vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import CharacterPortrait from '../characters/CharacterPortrait.vue';

const { about = undefined, rulesets } = defineProps<{
  about?: Offers;
  rulesets: readonly Offers[];
}>();

const image = computed(() => about && addressIn(about.look, about.look.image));
/** Some of those who set out, each of another class. */
const company = computed(() => {
  const offers = rulesets.flatMap(({ campaigns, encounters }) => [...campaigns, ...encounters]);
  const heroes = offers.flatMap(({ teams }) => teams[0]?.members ?? []);
  return [...new Map(heroes.map((one) => [one.class, one])).values()].slice(0, 4);
});
</script>

<template>
  <section class="welcome night framed row spread">
    <SceneBackdrop :image="image" lively />
    <div class="words">
      <template v-if="about"
        ><h1>
          <bdi>{{ about.name }}</bdi>
        </h1>
        <p v-if="about.description">{{ about.description }}</p></template
      >
      <template v-else
        ><h1>{{ say('home-welcome') }}<br />{{ say('home-welcome-dice') }}</h1>
        <p>
          {{ say('home-pitch') }}
        </p></template
      >
      <div class="row"><slot /></div>
    </div>
    <div v-if="!image" class="company" aria-hidden="true">
      <CharacterPortrait v-for="hero in company" :key="hero.class" :character="hero" />
      <CampFire />
    </div>
  </section>
</template>

<style scoped>
.welcome {
  gap: 1.5rem;
  min-height: 24rem;
  overflow: hidden;
  padding: clamp(1.1rem, 4vw, 3rem);
  padding-bottom: 1.4rem;
}
.welcome :deep(.backdrop)::before {
  content: '';
  position: absolute;
  inset: 0;
  background: linear-gradient(90deg, #120c09d0, #120c0955 45%, transparent 70%);
}
.words {
  display: grid;
  gap: 0.9rem;
  max-width: 36rem;
}
h1 {
  font-size: clamp(2rem, 5vw, 3.3rem);
  line-height: 1.02;
}
p {
  font-size: 1.2rem;
  line-height: 1.3;
}
.words > :not(.row) {
  text-shadow: 0 2px 12px #000;
}
.company {
  --size: clamp(2.9rem, 6.5vw, 4.8rem);
  display: flex;
  align-items: end;
  align-self: end;
  gap: clamp(0.2rem, 1vw, 0.7rem);
  margin-inline: auto;
}
.company .portrait:nth-child(n + 3) {
  order: 2;
}
.company .portrait:is(:nth-child(2), :nth-child(3)) {
  translate: 0 -45%;
}
@media (width < 42rem) {
  .welcome :deep(.backdrop)::before {
    background: linear-gradient(#120c09b0 45%, transparent);
  }
  .welcome :deep(.backdrop svg) {
    scale: 1.6;
    transform-origin: 0 80%;
  }
}
.fire {
  order: 1;
  width: calc(var(--size) * 1.4);
}
</style>
