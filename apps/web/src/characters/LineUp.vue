<script setup lang="ts">
import type { CharacterView } from '@turnwright/game-core';
import { formatList, formatSigned, say } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import { teamColour } from './team-colour.js';
import CharacterPortrait from './CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';

type Member = Pick<CharacterView, 'name' | 'class' | 'icon' | 'alive' | 'rolled'>;
const { teams } = defineProps<{ teams: readonly { key: string; members: readonly Member[] }[] }>();

const SHOWN = 5;
const keys = computed(() => teams.map(({ key }) => key));
const hasRolls = ({ rolled = [] }: Member): boolean => rolled.length > 0;
const describe = (one: Member): string => (hasRolls(one) ? say('hero-with-rolls', one) : one.name);
const against = ([side = '', ...others]: readonly string[]): string =>
  others.length > 0 ? say('hero-against', { side, others: against(others) }) : side;
const caption = computed(() =>
  against(teams.map(({ members }) => formatList(members.map(describe)))),
);
</script>

<template>
  <div class="line-up line" role="img" :aria-label="caption" :title="caption">
    <template v-for="({ key, members }, index) in teams" :key="key">
      <GameIcon v-if="index > 0" name="battle" class="against" />
      <span class="side line" :style="teamColour(keys, key)">
        <CharacterPortrait
          v-for="(member, place) in members.slice(0, SHOWN)"
          :key="place"
          :character="member"
        />
        <b v-if="members.length > SHOWN">{{ formatSigned(members.length - SHOWN) }}</b>
      </span>
    </template>
    <span v-if="teams.some(({ members }) => members.some(hasRolls))" class="tag"
      ><GameIcon name="die" />{{ say('hero-rolled-stats') }}</span
    >
  </div>
</template>

<style scoped>
.line-up,
.side {
  justify-content: center;
}
.line-up {
  flex-wrap: wrap;
  gap: 0.55rem;
}
.portrait + .portrait {
  margin-left: -0.26em;
}
.against {
  color: var(--accent);
  font-size: calc(var(--size) * 0.42);
}
</style>
