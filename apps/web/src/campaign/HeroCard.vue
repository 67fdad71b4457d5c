<script setup lang="ts">
import type { ActionView, GearView, HeroView } from '@turnwright/game-core';
import { canGrow, describePosition, say } from '@turnwright/protocols/internal/wording';
import CharacterBars from '../characters/CharacterBars.vue';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import ConditionList from '../characters/ConditionList.vue';
import GameIcon from '../ui/GameIcon.vue';
import VitalBar from '../characters/VitalBar.vue';
import { slotted } from '../ui/slotted.js';
import SlottedText from '../ui/SlottedText.vue';

defineProps<{ hero: HeroView; actions: readonly ActionView[]; canMove: boolean }>();
const emit = defineEmits<{
  inspect: [];
  talents: [];
  move: [];
  gear: [piece: GearView];
  use: [action: ActionView];
}>();
</script>

<template>
  <article class="hero-card panel" :aria-label="hero.name">
    <CharacterPortrait :character="hero" />
    <div>
      <p class="who wrap spread">
        <button class="name bare breakable" aria-haspopup="dialog" @click="emit('inspect')">
          <bdi>{{ hero.name }}</bdi>
        </button>
        <small class="muted"
          >{{ say('level-and-class', hero) }}
          <b v-if="!hero.alive" class="bad">· {{ say('hero-fallen') }}</b
          ><b v-for="place in describePosition(hero)" :key="place"> · {{ place }}</b></small
        >
      </p>
      <CharacterBars :character="hero" />
      <VitalBar
        v-if="hero.nextLevel !== null"
        kind="experience"
        :title="say('hero-to-next-level')"
        :value="hero.experience"
        :max="hero.nextLevel"
      />
    </div>
    <p v-if="hero.style" class="style tag" :title="hero.style.description ?? undefined">
      <GameIcon :name="hero.style.icon" :image="hero.style.image" fallback="sparkles" />
      <SlottedText :text="say('hero-style', slotted('name'))">
        <template #name
          ><bdi>{{ hero.style.name }}</bdi></template
        >
      </SlottedText>
    </p>
    <ConditionList :conditions="hero.conditions" />
    <div
      v-if="hero.gear.length + actions.length > 0 || hero.talentTree?.length || canMove"
      class="row"
    >
      <button v-if="canMove" class="button small" @click="emit('move')">
        <GameIcon name="flag" />{{
          hero.position === 'reserve' ? say('hero-take-field') : say('hero-sit-out')
        }}
      </button>
      <button
        v-if="hero.talentTree?.length"
        class="button small"
        :class="{ primary: canGrow(hero) }"
        aria-haspopup="dialog"
        @click="emit('talents')"
      >
        <GameIcon name="star" />{{
          say(hero.talentPoints > 0 ? 'talents-with-points' : 'talents-button', {
            points: hero.talentPoints,
          })
        }}
      </button>
      <button
        v-for="(piece, place) in hero.gear"
        :key="place"
        class="button quiet small"
        aria-haspopup="dialog"
        @click="emit('gear', piece)"
      >
        <GameIcon :name="piece.icon" :image="piece.image" fallback="bag" />{{ piece.name }}
      </button>
      <button
        v-for="action in actions"
        :key="action.id"
        class="button small"
        :class="{ closed: action.refusal }"
        aria-haspopup="dialog"
        @click="emit('use', action)"
      >
        <GameIcon
          :name="action.refusal ? 'lock' : action.icon"
          :image="action.refusal ? null : action.image"
          fallback="sparkles"
        />{{ action.name }}
      </button>
    </div>
  </article>
</template>

<style scoped>
.hero-card {
  --size: 2.9rem;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: start;
  gap: 0.35rem 0.7rem;
  padding: 0.6rem 0.75rem;
}
.who {
  align-items: baseline;
  gap: 0 0.5rem;
}
.name {
  min-height: 1.5rem;
  padding: 0;
  font: 700 1.15rem/1.15 var(--display);
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 0.2em;
}
.name:hover {
  color: var(--accent);
}
.hero-card :deep(.figures) {
  min-width: 4.2em;
}
.conditions,
.row {
  grid-column: 1 / -1;
}
.row {
  gap: 0.2rem;
}
.row .button {
  padding-inline: 0.45em;
  font-size: 0.86rem;
}
.row .quiet {
  font-weight: 400;
}
.style {
  grid-column: 1 / -1;
  justify-self: start;
}
</style>
