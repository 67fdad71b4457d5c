<script setup lang="ts">
import { computed } from 'vue';
import type { BattleEvent } from '../host/types.js';
import CampFire from '../scenery/CampFire.vue';
import SceneBackdrop from '../scenery/SceneBackdrop.vue';
import { plural } from '../ui/format.js';
import GameIcon from '../ui/GameIcon.vue';
import { has, type Camp } from './camp.js';
import CampFigure from './CampFigure.vue';

const { camp } = defineProps<{ camp: Camp; event: BattleEvent | null }>();

const spent = computed(() => 1 - camp.toDawn / camp.night);
</script>

<template>
  <div class="camp">
    <SceneBackdrop icon="camp" lively :dawn="spent ** 2.5" />
    <p class="clock" :style="{ '--spent': spent }">
      <GameIcon name="moon" />
      <span class="night-track"></span>
      <GameIcon name="dawn" />
      <b>{{ camp.toDawn > 0 ? `Dawn in ${plural(camp.toDawn, 'round')}` : 'Dawn has come' }}</b>
    </p>
    <CampFire />
    <ul aria-label="The camp">
      <CampFigure class="annalyn" :character="camp.annalyn" :event="event" state="Unseen" />
      <CampFigure
        v-if="camp.dog"
        class="dog"
        :character="camp.dog"
        :event="event"
        state="At heel"
      />
      <CampFigure class="knight" :character="camp.knight" :event="event" />
      <CampFigure class="archer" :character="camp.archer" :event="event" />
      <CampFigure class="prisoner" :character="camp.prisoner" :event="event">
        <span class="bars" :class="{ open: has(camp.prisoner, 'freed') }"></span>
      </CampFigure>
    </ul>
  </div>
</template>

<style scoped>
.camp {
  --size: clamp(3.3rem, 9cqi, 5.2rem);
  position: relative;
  min-height: 24rem;
}
.clock {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  width: min(26rem, 100% - 1rem);
  min-height: 2.5rem;
  margin: 0.6rem auto;
  padding-inline: 0.9rem;
  border-radius: 1.3rem;
  background: #120c09d9;
  white-space: nowrap;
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
.annalyn,
.dog,
.prisoner {
  --team: var(--team-0);
}
.knight,
.archer {
  --team: var(--team-1);
}
.annalyn {
  top: 68%;
  left: 12%;
}
.dog {
  --size: 3.3rem;
  top: 77%;
  left: 23%;
}
.knight {
  top: 66%;
  left: 44%;
}
.archer {
  top: 70%;
  left: 72%;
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
  .fire {
    top: 62%;
    left: 62%;
  }
  .annalyn {
    top: 70%;
    left: 16%;
  }
  .dog {
    --size: 2.6rem;
    top: 82%;
    left: 42%;
  }
  .knight {
    top: 40%;
    left: 36%;
  }
  .archer {
    top: 37%;
    left: 76%;
  }
  .prisoner {
    top: 73%;
    left: 85%;
  }
}
</style>
