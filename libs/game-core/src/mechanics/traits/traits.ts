import type { Requirement, Ruleset, Trait, TraitKind } from '../../model/ruleset.js';
import type { CharacterState, Held } from '../../state/state.js';
import { causeOf, Frame } from '../../model/frame.js';
import type { Scene } from '../../model/scene.js';
import { quote } from '../../text/words.js';
import { setTraits } from './holding.js';

const TRIGGER_ORDER: readonly TraitKind[] = ['class', 'talent', 'gear', 'style', 'condition'];

export function heldOf({ held }: CharacterState, trait: number): Held | undefined {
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

const placesIn = (slot: string, { slots }: Trait): number =>
  slots.filter((one) => one === slot).length;

/** What must come off to make room for this gear or style: first the piece that is `named`, then those worn longest. */
export function displacedBy(
  { traits, slots }: Ruleset,
  held: readonly Held[],
  added: Trait,
  named?: Trait,
): Held[] {
  const off: Held[] = [];
  const reluctance = ({ trait }: Held): number =>
    trait === named?.index ? 0 : traits[trait]!.fixed ? 2 : 1;
  for (const slot of added.slots) {
    const rivals = held.filter(
      (one) => traits[one.trait]!.slots.includes(slot) && !off.includes(one),
    );
    let over = placesIn(slot, added) - (slots.get(slot) ?? 1);
    for (const { trait } of rivals) over += placesIn(slot, traits[trait]!);
    for (const rival of rivals.sort((a, b) => reluctance(a) - reluctance(b))) {
      if (over <= 0) break;
      off.push(rival);
      over -= placesIn(slot, traits[rival.trait]!);
    }
  }
  return off;
}

/** The list with one more, last of its kind. */
export function withTrait({ traits }: Ruleset, held: readonly Held[], added: Held): Held[] {
  const placeOf = ({ trait }: Held): number => TRIGGER_ORDER.indexOf(traits[trait]!.kind);
  const all = held.slice();
  let place = all.length;
  for (; place > 0 && placeOf(all[place - 1]!) > placeOf(added); place--)
    all[place] = all[place - 1]!;
  all[place] = added;
  return all;
}

export const heldBy = ({ index: source }: CharacterState, { index: trait }: Trait): Held => ({
  trait,
  stacks: 1,
  turns: null,
  source,
});

/** The character's traits with this gear or style in place of what it displaces. */
export function wearing({ ruleset }: Scene, character: CharacterState, trait: Trait): Held[] {
  const off = displacedBy(ruleset, character.held, trait);
  return withTrait(
    ruleset,
    character.held.filter((held) => !off.includes(held)),
    heldBy(character, trait),
  );
}

/** Why these pieces cannot all be worn at once, or null. */
export function slotProblem(
  slots: Ruleset['slots'],
  worn: readonly Trait[],
  piece: Trait,
): string | null {
  for (const slot of piece.slots) {
    const rivals = [...worn, piece].filter((one) => one.slots.includes(slot));
    const room = slots.get(slot) ?? 1;
    if (rivals.reduce((sum, one) => sum + placesIn(slot, one), 0) <= room) continue;
    const keys = rivals.map(({ key }) => key).join(' and ');
    return room === 1
      ? `${keys} both need the slot ${quote(slot)}. Keep one, or give it more places under \`slots\``
      : `${keys} need more than the ${room} places of the slot ${quote(slot)}. Keep fewer`;
  }
  return null;
}

/** The first of a talent's `needs`, or of the `wornBy` of gear, that a character does not meet. */
export function unmetNeed(
  scene: Scene,
  character: CharacterState,
  { needs }: Trait,
): Requirement | undefined {
  return needs.find(({ test }) => !test(new Frame(scene, character)));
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
  const changed = [style, ...had.filter(({ kind }) => kind === 'style')];
  setTraits(frame.scene, character, wearing(frame.scene, character, style), changed, frame);
}
