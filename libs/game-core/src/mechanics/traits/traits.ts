import type { Trait, TraitKind } from '../../model/ruleset.js';
import type { CharacterState, Held } from '../../state/state.js';
import { causeOf, type Frame } from '../../model/frame.js';
import type { Scene } from '../../model/scene.js';
import { quote } from '../../text/words.js';
import { setTraits } from './holding.js';

const TRIGGER_ORDER: readonly TraitKind[] = ['class', 'gear', 'style', 'condition'];

function heldOf({ held }: CharacterState, trait: number): Held | undefined {
  for (let i = 0; i < held.length; i++) if (held[i]!.trait === trait) return held[i];
  return undefined;
}

/** The stacks of all these traits together or, with `source`, of those that it applied. */
export function stacksOf(
  { held }: CharacterState,
  traits: readonly number[],
  source?: CharacterState,
): number {
  let sum = 0;
  for (let i = 0; i < held.length; i++) {
    const copy = held[i]!;
    const matches = traits.length === 1 ? copy.trait === traits[0] : traits.includes(copy.trait);
    if (matches && (source === undefined || copy.source === source.index)) sum += copy.stacks;
  }
  return sum;
}

/** The character's traits with this gear or style in place of what had its slot, and last of its kind. */
export function wearing({ ruleset }: Scene, character: CharacterState, trait: Trait): Held[] {
  const rank = TRIGGER_ORDER.indexOf(trait.kind);
  const kept = character.held.filter((held) => !sharesSlot(ruleset.traits[held.trait]!, trait));
  let place = kept.length;
  for (; TRIGGER_ORDER.indexOf(ruleset.traits[kept[place - 1]!.trait]!.kind) > rank; place--)
    kept[place] = kept[place - 1]!;
  kept[place] = { trait: trait.index, stacks: 1, turns: null, source: character.index };
  return kept;
}

export function sharesSlot(a: Trait, b: Trait): boolean {
  return a.kind === b.kind && a.slot === b.slot;
}

export function slotProblem(worn: readonly Trait[], piece: Trait): string | null {
  const rival = worn.find((other) => sharesSlot(other, piece));
  return rival
    ? `${rival.key} and ${piece.key} both need the slot ${quote(piece.slot!)}. Keep one`
    : null;
}

export function switchStyle(frame: Frame, character: CharacterState, style: Trait): void {
  if (heldOf(character, style.index)) return;
  frame.scene.events?.push({
    type: 'styleChanged',
    character: character.id,
    name: character.name,
    style: style.key,
    styleName: style.name,
    cause: causeOf(frame),
  });
  const had = character.held.map((held) => frame.scene.ruleset.traits[held.trait]!);
  const changed = [style, ...had.filter((other) => sharesSlot(other, style))];
  setTraits(frame.scene, character, wearing(frame.scene, character, style), changed, frame);
}
