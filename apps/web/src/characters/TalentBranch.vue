<script setup lang="ts">
import type { TalentView } from '@turnwright/game-core';
import { describeRank, namesOf, say, whyClosed } from '@turnwright/protocols/internal/wording';
import { computed } from 'vue';
import GameIcon from '../ui/GameIcon.vue';
import ChangeList from './ChangeList.vue';

/** The talents that hang from `parent`, each with those that hang from it. */
const { tree, parent = undefined } = defineProps<{
  tree: readonly TalentView[];
  parent?: TalentView;
  closed: boolean;
}>();
const emit = defineEmits<{ take: [talent: string] }>();

const needed = ({ after }: TalentView): TalentView[] =>
  tree.filter(({ key }) => after.includes(key));
/** Only one that is listed earlier, so that there is no circle. */
const parentOf = (talent: TalentView): TalentView | undefined =>
  needed(talent).findLast((one) => tree.indexOf(one) < tree.indexOf(talent));
/** By a need that gives no reason, which the refusal then spells out. */
const isBarred = ({ needs }: TalentView): boolean =>
  needs.some(({ reason, isMet }) => !reason && !isMet);
const branch = computed(() => tree.filter((talent) => parentOf(talent) === parent));
</script>

<template>
  <ul v-if="branch.length > 0" class="branch" :class="{ inner: parent }">
    <li v-for="talent in branch" :key="talent.key">
      <div
        class="talent"
        :class="{ held: talent.rank > 0, open: !talent.refusal }"
        role="group"
        :aria-label="talent.name"
      >
        <GameIcon :name="talent.icon" :image="talent.image" fallback="star" />
        <div class="words">
          <p class="row tight">
            <b class="breakable"
              ><bdi>{{ talent.name }}</bdi></b
            >
            <span v-for="rank in describeRank(talent)" :key="rank" class="tag">{{ rank }}</span>
          </p>
          <small class="muted">{{ talent.description }}</small>
          <template v-if="talent.changes">
            <ChangeList :changes="talent.changes" />
            <small v-if="needed(talent).length > 0 && !isBarred(talent)" class="muted">{{
              say('talents-after', { names: namesOf(needed(talent)) })
            }}</small>
            <small
              v-for="({ reason, isMet }, place) in talent.needs.filter((need) => need.reason)"
              :key="place"
              :class="isMet ? 'good' : 'bad'"
            >
              <GameIcon :name="isMet ? 'check' : 'lock'" /><span class="visually-hidden">{{
                isMet ? say('talents-met') : say('talents-not-met')
              }}</span>
              {{ reason }}
            </small>
            <small v-if="isBarred(talent)" class="bad"
              ><GameIcon name="lock" /> {{ whyClosed(talent) }}</small
            >
          </template>
        </div>
        <button
          class="button small"
          :class="{ primary: !talent.refusal && !closed }"
          :aria-label="say('talents-take', talent)"
          :aria-disabled="closed || talent.refusal !== null"
          :title="whyClosed(talent)"
          @click="closed || talent.refusal || emit('take', talent.key)"
        >
          {{ talent.rank === talent.ranks ? say('talents-taken') : say('talent-points', talent) }}
        </button>
      </div>
      <TalentBranch v-bind="{ tree, closed }" :parent="talent" @take="emit('take', $event)" />
    </li>
  </ul>
</template>

<style scoped>
li {
  position: relative;
  padding-top: 0.4rem;
}
.inner > li {
  margin-left: 0.5rem;
  padding-left: 0.6rem;
}
/* The stem, and its twig to each talent. */
.inner > li::before,
.inner > li:not(:last-child)::after {
  content: '';
  position: absolute;
  inset: 0 auto 0 0;
  border-left: 2px solid var(--line-strong);
}
.inner > li::before {
  width: 0.6rem;
  height: 1.8rem;
  border-bottom: 2px solid var(--line-strong);
}
.talent {
  display: flex;
  align-items: start;
  gap: 0.5rem;
  padding: 0.45rem 0.55rem;
  border: 1px dashed var(--line-strong);
  border-radius: 0.5rem;
}
.talent:is(.held, .open) {
  border-style: solid;
  background: var(--raised);
}
.held {
  border-color: var(--accent);
}
.talent > .icon {
  color: var(--line-strong);
  font-size: 1.7rem;
}
.held > .icon {
  color: var(--accent);
}
.words {
  display: grid;
  flex: 1;
  gap: 0.1rem;
  min-width: 0;
  line-height: 1.15;
}
.button {
  flex: none;
  padding-inline: 0.5em;
}
</style>
