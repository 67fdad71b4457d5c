<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import type { BattleEvent } from '../host/types.js';
import CampFire from '../scenery/CampFire.vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import GameIcon from '../ui/GameIcon.vue';
import { FREED, has, type Stealth } from './stealth.js';
import StealthFigure from './StealthFigure.vue';

const {
  stealth,
  event,
  image = null,
} = defineProps<{
  stealth: Stealth;
  backdrop: string | null;
  image?: string | null;
  event: BattleEvent | null;
}>();

const spent = computed(() => 1 - stealth.toDawn / stealth.night);
const figure = (character: CharacterView): InstanceType<typeof StealthFigure>['$props'] => ({
  character,
  stealth,
  event,
});
</script>

<template>
  <div class="stealth">
    <SceneBackdrop :place="backdrop ?? 'camp'" :image="image" lively :dawn="spent ** 2.5" />
    <p class="clock line nowrap" :style="{ '--spent': spent }">
      <GameIcon name="moon" />
      <span class="night-track"></span>
      <GameIcon name="dawn" />
      <b>{{ stealth.toDawn > 0 ? say('dawn-in', { round: stealth.toDawn }) : say('dawn-come') }}</b>
    </p>
    <CampFire />
    <ul :aria-label="say('stealth-camp')">
      <StealthFigure
        class="intruder"
        v-bind="figure(stealth.intruder)"
        :state="say('stealth-unseen')"
      />
      <StealthFigure
        v-for="(one, place) in stealth.companions"
        :key="one.id"
        class="companion"
        :style="{ '--place': place }"
        v-bind="figure(one)"
        :state="one.conditions[0]?.name ?? say('stealth-waiting')"
        :named="one.conditions[0]?.key"
      />
      <StealthFigure
        v-for="(one, place) in stealth.guards"
        :key="one.id"
        class="guard"
        :style="{ '--along': place / Math.max(1, stealth.guards.length - 1) }"
        v-bind="figure(one)"
      />
      <StealthFigure v-if="stealth.prisoner" class="prisoner" v-bind="figure(stealth.prisoner)">
        <span class="bars" :class="{ open: has(stealth.prisoner, FREED) }"></span>
      </StealthFigure>
    </ul>
  </div>
</template>

<style scoped>
.stealth {
  --size: clamp(3.3rem, 9cqi, 5.2rem);
  position: relative;
  min-height: 24rem;
}
.clock {
  gap: 0.5rem;
  width: min(26rem, 100% - 1rem);
  min-height: 2.5rem;
  margin: 0.6rem auto;
  padding-inline: 0.9rem;
  border-radius: 1.3rem;
  background: #120c09d9;
}
.clock .icon {
  color: var(--accent);
  font-size: 1.2rem;
}
.night-track {
  position: relative;
  flex: 1;
  height: 0.35rem;
  margin-inline: 0.3rem;
  border-radius: 1rem;
  background: linear-gradient(90deg, #34407e, #7d5a96, #ffa064);
}
.night-track::after {
  content: '';
  position: absolute;
  top: 50%;
  left: calc(var(--spent) * 100%);
  width: 0.85rem;
  height: 0.85rem;
  border-radius: 50%;
  background: #fdf3d8;
  box-shadow: 0 0 8px #fdf3d8;
  translate: -50% -50%;
  transition: left 0.6s;
}
.fire {
  position: absolute;
  top: 74%;
  left: 58%;
  width: calc(var(--size) * 1.35);
  translate: -50% -60%;
}
.intruder,
.companion,
.prisoner {
  --team: var(--team-0);
}
.guard {
  --team: var(--team-1);
}
.intruder {
  top: 68%;
  left: 12%;
}
.companion {
  --size: 2.6rem;
  top: 80%;
  left: calc(12% + (var(--place) + 1) * 4.8rem);
}
.guard {
  top: calc(58% + var(--along) * 10%);
  left: calc(46% + var(--along) * 26%);
}
.prisoner {
  top: 62%;
  left: 87%;
}
.bars {
  position: absolute;
  inset: -0.45rem -0.35rem -0.15rem;
  border: 3px solid #8b6a45;
  border-radius: 45% 45% 4px 4px;
  background: repeating-linear-gradient(90deg, transparent 0 calc(25% - 2px), #8b6a45 0 25%);
  transition:
    translate 0.8s,
    opacity 0.8s;
}
.bars.open {
  translate: 0 -3rem;
  opacity: 0;
}
@container stage (width < 40rem) {
  .stealth {
    min-height: 32rem;
  }
  .fire {
    top: 58%;
    left: 52%;
  }
  .intruder {
    top: 48%;
    left: 16%;
  }
  .companion {
    top: 78%;
    left: calc(14% + var(--place) * 24%);
  }
  .guard {
    top: calc(29% - var(--along) * 2%);
    left: calc(36% + var(--along) * 40%);
  }
  .prisoner {
    top: 54%;
    left: 85%;
  }
}
</style>
