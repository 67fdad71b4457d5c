<script setup lang="ts">
import { titleOf } from '@turnwright/game-core/internal/text';
import { formatNumber } from '@turnwright/protocols/internal/wording';
import { botNames } from '@turnwright/simulation';
import { BATTLE_COUNTS, isLevel, type Picks, type Setup } from './use-setup.js';

defineProps<{ setup: Setup }>();
const emit = defineEmits<{ pick: [change: Partial<Picks>] }>();

const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;

function pickLevel(event: Event): void {
  const level = Number(valueOf(event).trim() || NaN);
  if (!isLevel(level)) (event.target as HTMLInputElement).value = '';
  emit('pick', { level: isLevel(level) ? level : null });
}
</script>

<template>
  <div class="setup wrap">
    <label class="field encounter">
      <span>Encounter</span>
      <select :value="setup.encounter.key" @change="emit('pick', { encounter: valueOf($event) })">
        <optgroup v-if="setup.info.campaigns.length > 0" label="Campaigns">
          <option v-for="{ key, name } in setup.info.campaigns" :key="key" :value="key">
            {{ name }}
          </option>
        </optgroup>
        <option v-for="{ key, name } in setup.info.encounters" :key="key" :value="key">
          {{ name }}
        </option>
      </select>
    </label>
    <label v-for="team in setup.teams" :key="team" class="field">
      <span>{{ titleOf(team) }} bot</span>
      <select
        :value="setup.options.bots[team]"
        @change="emit('pick', { bots: { ...setup.options.bots, [team]: valueOf($event) } })"
      >
        <option v-for="bot in botNames(setup.ruleset, setup.encounter.key)" :key="bot">
          {{ bot }}
        </option>
      </select>
    </label>
    <label class="field">
      <span>{{ setup.isCampaign ? 'Campaigns' : 'Battles' }}</span>
      <select
        :value="setup.options.battles ?? 0"
        @change="emit('pick', { battles: Number(valueOf($event)) })"
      >
        <option v-for="count in BATTLE_COUNTS" :key="count" :value="count">
          {{ count > 0 ? formatNumber(count) : 'Until sure' }}
        </option>
      </select>
    </label>
    <label class="field seed">
      <span>Level</span>
      <input :value="setup.level" inputmode="numeric" placeholder="as is" @change="pickLevel" />
    </label>
    <label class="field seed">
      <span>Seed</span>
      <input :value="setup.options.seed" @change="emit('pick', { seed: valueOf($event) })" />
    </label>
  </div>
</template>

<style scoped>
.setup {
  gap: 0.5rem;
}
.field {
  flex: 2 1 6rem;
}
select {
  text-overflow: ellipsis;
}
.encounter {
  flex: 4 1 10rem;
}
.seed {
  flex: 1 1 3.5rem;
}
</style>
