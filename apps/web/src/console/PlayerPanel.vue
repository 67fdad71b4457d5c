<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { query } from '../api/client.js';
import {
  CastSpellDocument,
  IntroduceDocument,
  ReviveDocument,
  type PlayerFieldsFragment as Player,
} from '../generated/graphql.js';
import { explain } from '../requests/errors.js';
import GameIcon from '../ui/GameIcon.vue';
import { createQueue } from '../requests/queue.js';
import { useAnswer } from '../requests/use-answer.js';

const fields = reactive({ name: '', level: 18, health: 123, mana: 30, hasPool: true, cost: 14 });
const player = computed((): Player => ({
  name: fields.name || null,
  level: fields.level,
  health: fields.health,
  mana: fields.hasPool ? fields.mana : null,
}));

/** The player that a rule gives back becomes the one in the form. */
function become({ health, mana }: Player): void {
  Object.assign(fields, { health, mana: mana ?? fields.mana, hasPool: mana !== null });
}

async function introduce(asked: Player): Promise<string> {
  return `Introduced as ${(await query(IntroduceDocument, { player: asked })).introduce}.`;
}

async function revive(asked: Player): Promise<string> {
  const { revive: revived } = await query(ReviveDocument, { player: asked });
  if (!revived) return 'Still alive, so nothing happens. Only a player at 0 health can be revived.';
  become(revived);
  return `Revived with ${revived.health} health and ${revived.mana === null ? 'no mana pool' : `${revived.mana} mana`}.`;
}

async function cast(asked: Player): Promise<string> {
  const { cost } = fields;
  const { damage, player: after } = (await query(CastSpellDocument, { player: asked, cost }))
    .castSpell;
  become(after);
  if (after.mana === null)
    return `No damage. With no mana pool, the spell takes health: ${after.health} is left.`;
  if (cost > 0 && after.mana === asked.mana) return `No damage. ${after.mana} mana is not enough.`;
  return `The spell deals ${damage} damage, and leaves ${after.mana} mana.`;
}

const form = ref<HTMLFormElement>();
const answer = useAnswer<string>();
const queue = createQueue();
function apply(rule: (asked: Player) => Promise<string>): void {
  const read = form.value!.querySelectorAll<HTMLInputElement>(
    rule === cast ? 'input' : 'input:not([name=cost])',
  );
  if ([...read].every((field) => field.reportValidity()))
    void queue.add(() => answer.ask(() => rule(player.value)));
}

const WHOLE = { min: 0, max: 1_000_000_000, required: true };
</script>

<template>
  <section class="panel" aria-labelledby="player-rules">
    <form ref="form" class="stack" @submit.prevent="apply(cast)">
      <div>
        <h2 id="player-rules">The Player rules</h2>
        <p class="muted">
          A spell is paid for in mana, or with no pool in health. The fallen can be revived, and
          from level 10 they return with mana.
        </p>
      </div>
      <div class="fields">
        <label class="field name"
          ><span>Name</span
          ><input
            v-model="fields.name"
            placeholder="Nameless"
            maxlength="200"
            @keydown.enter.prevent="apply(introduce)"
        /></label>
        <label class="field"
          ><span>Level</span><input v-model="fields.level" v-bind="WHOLE" type="number"
        /></label>
        <label class="field"
          ><span>Health</span><input v-model="fields.health" v-bind="WHOLE" type="number"
        /></label>
        <label class="field"
          ><span>Mana</span
          ><input v-model="fields.mana" v-bind="WHOLE" type="number" :disabled="!fields.hasPool"
        /></label>
        <label class="field"
          ><span>Spell cost</span
          ><input v-model="fields.cost" name="cost" v-bind="WHOLE" type="number"
        /></label>
      </div>
      <label class="switch"
        ><input v-model="fields.hasPool" type="checkbox" role="switch" />Has a mana pool</label
      >
      <div class="row">
        <button class="button primary"><GameIcon name="spell" />Cast the spell</button>
        <button type="button" class="button" @click="apply(revive)">
          <GameIcon name="revive" />Revive
        </button>
        <button type="button" class="button" @click="apply(introduce)">
          <GameIcon name="shout" />Introduce
        </button>
      </div>
      <p v-if="answer.error" class="notice error breakable" role="alert">
        {{ explain(answer.error) }}
      </p>
      <p :class="answer.value ? 'notice breakable' : 'visually-hidden'" role="status">
        {{ answer.value }}
      </p>
    </form>
  </section>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5rem;
}
.name {
  grid-column: span 2;
}
.field input:disabled {
  opacity: 0.45;
}
</style>
