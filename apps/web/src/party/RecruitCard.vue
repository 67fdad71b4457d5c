<script setup lang="ts">
import { nameOfKey, say, language } from '@turnwright/protocols/internal/wording';
import { computed, ref } from 'vue';
import type { Roster } from '../host/host.js';
import CharacterPortrait from '../characters/CharacterPortrait.vue';
import GameIcon from '../ui/GameIcon.vue';
import ChoiceField from './ChoiceField.vue';
import { heroClasses, nameless, shownName, tokenOf, type Recruit } from './draft.js';
import RecruitPreview from './RecruitPreview.vue';

const { ruleset } = defineProps<{ ruleset: Roster; removable: boolean }>();
const recruit = defineModel<Recruit>({ required: true });
const emit = defineEmits<{ remove: [] }>();

const change = (part: Partial<Recruit>): void =>
  void (recruit.value = { ...recruit.value, ...part });
const typed = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

const classes = computed(() => {
  const heroes = heroClasses(ruleset);
  return ruleset.classes.toSorted((a, b) => Number(heroes.has(b.key)) - Number(heroes.has(a.key)));
});
const kind = computed(() => ruleset.classes.find(({ key }) => key === recruit.value.class));
const actions = computed(() =>
  (kind.value?.actions ?? []).flatMap(({ action, level }) =>
    ruleset.actions
      .filter(({ key }) => key === action)
      .map((info) => ({ ...info, level, locked: level > recruit.value.level })),
  ),
);
const explained = computed(() => actions.value.filter(({ description }) => description));
/** One for each piece that can be worn. Gear that fills several slots is offered in its first. */
const places = computed(() =>
  [...new Set(ruleset.gear.map(({ slot }) => slot))].flatMap((slot) => {
    const choices = ruleset.gear.filter((piece) => piece.slot === slot);
    const worn = recruit.value.gear.filter((key) => choices.some((piece) => piece.key === key));
    const length = ruleset.slots.find(({ key }) => key === slot)?.size ?? 1;
    return Array.from({ length }, (_, i) => ({
      label:
        length > 1
          ? say('party-slot-number', { slot: nameOfKey(slot), number: i + 1 })
          : nameOfKey(slot),
      choices,
      worn: worn[i] ?? null,
    }));
  }),
);

function wear(old: string | null, piece: string | null): void {
  const { gear } = recruit.value;
  const place = old === null ? gear.length : gear.indexOf(old);
  change({ gear: gear.toSpliced(place, 1, ...(piece ? [piece] : [])) });
}

/** The form does not start a fight while a level is half typed, so it need not be previewed. */
function setLevel(field: HTMLInputElement): void {
  if (!field.validity.valid) return;
  const level = field.valueAsNumber;
  // A lower level may not have the points that were spent.
  change({ level, ...(level < recruit.value.level && { talents: undefined }) });
}

/** What the player types is theirs, and is not translated under their hands. */
const isTyped = ref(false);
function rename(name: string): void {
  isTyped.value = true;
  change({ name });
}
</script>

<template>
  <li class="recruit panel column" :aria-label="shownName(recruit)">
    <div class="head">
      <CharacterPortrait :character="tokenOf(ruleset, recruit)" />
      <label class="field">
        <span>{{ say('party-name') }}</span>
        <input
          :value="isTyped ? recruit.name : language().text(recruit.name)"
          :placeholder="nameless()"
          maxlength="40"
          autocomplete="off"
          @input="rename(typed($event).value)"
        />
      </label>
      <label class="field">
        <span>{{ say('party-level') }}</span>
        <input
          :value="recruit.level"
          type="number"
          required
          min="1"
          max="9999"
          @input="setLevel(typed($event))"
        />
      </label>
    </div>
    <div class="sheet stack">
      <RecruitPreview
        :ruleset="ruleset"
        :character="{
          class: recruit.class,
          level: recruit.level,
          gear: recruit.gear,
          style: recruit.style ?? undefined,
          talents: recruit.talents,
        }"
        :name="shownName(recruit)"
        @talents="change({ talents: $event })"
      />
      <ul class="row tight" :aria-label="say('common-actions')">
        <li
          v-for="{ key, name, icon, image, description, level, locked } in actions"
          :key="key"
          class="tag"
          :class="{ muted: locked }"
          :title="description ?? undefined"
        >
          <GameIcon
            :name="locked ? 'lock' : icon"
            :image="locked ? null : image"
            fallback="sparkles"
          />{{ locked ? say('party-action-locked', { name, level }) : name }}
        </li>
      </ul>
      <details v-if="explained.length > 0" class="muted">
        <summary>{{ say('party-explain-actions') }}</summary>
        <p v-for="{ key, name, description } in explained" :key="key">
          <b>{{ name }}.</b> {{ description }}
        </p>
      </details>
    </div>
    <ChoiceField
      :label="say('party-class')"
      :choices="classes"
      :model-value="recruit.class"
      @update:model-value="change({ class: $event ?? recruit.class, talents: undefined })"
    />
    <ChoiceField
      v-for="{ label, choices, worn } in places"
      :key="label"
      :label="label"
      :choices="choices"
      :none="say('common-nothing')"
      :model-value="worn"
      @update:model-value="wear(worn, $event)"
    />
    <ChoiceField
      v-if="ruleset.styles.length > 0"
      :label="say('party-style')"
      :choices="ruleset.styles"
      :none="say('party-own-style')"
      :model-value="recruit.style"
      @update:model-value="change({ style: $event })"
    />
    <button v-if="removable" type="button" class="button quiet small" @click="emit('remove')">
      {{ say('party-dismiss', { name: shownName(recruit) }) }}
    </button>
  </li>
</template>

<style scoped>
.recruit {
  gap: 0.4rem;
  padding: 0.9rem;
  border-top: 3px solid var(--team);
}
.head {
  --size: 3.7rem;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 3.9rem;
  align-items: end;
  gap: 0.4rem;
  margin-bottom: 0.3rem;
}
.head input {
  padding-inline: 0.45rem;
  font: 700 1.1rem var(--display);
}
.head input::placeholder {
  font-size: 0.92rem;
  font-style: italic;
  font-weight: 400;
}
.sheet {
  gap: 0.6rem;
  margin-bottom: 0.3rem;
  padding-bottom: 0.6rem;
  border-bottom: 3px double var(--line);
}
details {
  font-size: 0.9rem;
  line-height: 1.2;
}
summary {
  padding-block: 0.2rem;
}
details p {
  margin-top: 0.3rem;
}
details b {
  color: var(--ink);
}
.button {
  margin-top: auto;
}
.row {
  align-content: start;
  min-height: 2.9rem;
}
</style>
