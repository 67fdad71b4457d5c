<script setup lang="ts">
import { say } from '@turnwright/protocols/internal/wording';
import type { Host } from '../host/host.js';
import CampFire from '../scenery/CampFire.vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import CharacterPortrait from '../characters/CharacterPortrait.vue';

defineProps<{ about?: Host['about'] }>();

const COMPANY = ['warrior', 'mage', 'rogue', 'archer'];
</script>

<template>
  <section class="welcome night framed row spread">
    <SceneBackdrop lively />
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
    <div class="company" aria-hidden="true">
      <CharacterPortrait
        v-for="icon in COMPANY"
        :key="icon"
        :character="{ icon, class: icon, alive: true }"
      />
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
