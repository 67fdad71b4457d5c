import type { Requirement, Trait } from '../../model/ruleset.js';
import type { Scene } from '../../model/scene.js';
import type { CharacterState, Held, Piece } from '../../state/state.js';
import { MAX_HEALTH } from '../stats/stats.js';
import { recompute, requireRoom } from './holding.js';
import { refit, refitting } from './refitting.js';
import { heldBy, unmetNeed, withTrait } from './traits.js';

// Putting gear on and taking it off. The uses of a piece's actions are its own, and go with it.

const actionIds = ({ ruleset }: Scene, actions: readonly number[]): string[] =>
  actions.map((action) => ruleset.actions[action]!.id);

/** Moves the uses of a piece's actions from the wearer to the piece. Those that it has anyway stay used. */
function takeSpent(scene: Scene, wearer: CharacterState, { actions }: Trait): Piece['spent'] {
  const granted = actionIds(
    scene,
    actions.map(({ action }) => action),
  );
  const kept = actionIds(scene, wearer.actions);
  const spent = wearer.spent.filter(({ id }) => granted.includes(id));
  wearer.spent = wearer.spent.filter(({ id }) => !granted.includes(id) || kept.includes(id));
  return spent.length > 0 ? spent : undefined;
}

function giveSpent(wearer: CharacterState, { spent = [] }: Piece): void {
  for (const record of spent) {
    const own = wearer.spent.find(({ id }) => id === record.id);
    if (!own || own.uses < record.uses)
      wearer.spent = [...wearer.spent.filter((other) => other !== own), record];
  }
}

/** A copy of a character, as it would be without what comes `off`, and with `gear`. */
function tryingOn(
  scene: Scene,
  wearer: CharacterState,
  off: readonly Held[],
  gear?: Trait,
): CharacterState {
  const kept = wearer.held.filter((held) => !off.includes(held));
  const tried = {
    ...wearer,
    held: gear ? withTrait(scene.ruleset, kept, heldBy(wearer, gear)) : kept,
  };
  recompute(scene, tried);
  return tried;
}

export const maxHealthAfter = (...change: Parameters<typeof tryingOn>): number =>
  tryingOn(...change).stats[MAX_HEALTH]!;

/** The first of a worn piece's `wornBy` that its wearer would not meet, were it to put the piece on now. */
export function unmetToKeep(
  scene: Scene,
  wearer: CharacterState,
  worn: Held,
): Requirement | undefined {
  const gear = scene.ruleset.traits[worn.trait]!;
  return gear.needs.length === 0
    ? undefined
    : unmetNeed(scene, tryingOn(scene, wearer, [worn]), gear);
}

function putOn(scene: Scene, wearer: CharacterState, off: readonly Held[], piece: Piece): void {
  const gear = scene.ruleset.traits[piece.gear]!;
  const { id: character, name } = wearer;
  const slot = gear.slots[0]!;
  scene.events?.push({
    type: 'equipped',
    character,
    name,
    gear: gear.key,
    gearName: gear.name,
    slot,
  });
  const added = heldBy(wearer, gear);
  const held = withTrait(scene.ruleset, wearer.held, added);
  requireRoom(
    scene,
    held.filter((one) => !off.includes(one)),
    gear,
  );
  const lacks = refit(scene, wearer, held, piece.lacks, piece.wearer !== wearer.id);
  if (lacks) wearer.held = held.map((one) => (one === added ? { ...one, lacks } : one));
  giveSpent(wearer, piece);
}

/** Takes some pieces `off`, puts one on, or both. Returns what came off. */
export function changeGear(
  scene: Scene,
  wearer: CharacterState,
  off: readonly Held[],
  piece?: Piece,
): Piece[] {
  const { traits } = scene.ruleset;
  const bare = off.length > 0 ? tryingOn(scene, wearer, off) : wearer;
  const spent = off.map(({ trait }) => {
    const { key: gear, name: gearName } = traits[trait]!;
    scene.events?.push({
      type: 'unequipped',
      character: wearer.id,
      name: wearer.name,
      gear,
      gearName,
    });
    return takeSpent(scene, bare, traits[trait]!);
  });
  wearer.spent = bare.spent;
  return refitting(scene, wearer, () => {
    // The new piece goes on first, so that a larger purse has room for what the old one held.
    if (piece) putOn(scene, wearer, off, piece);
    return off.map((worn, i) => {
      const lacks = refit(
        scene,
        wearer,
        wearer.held.filter((held) => held !== worn),
        worn.lacks,
      );
      return {
        gear: worn.trait,
        ...(lacks && { lacks, wearer: wearer.id }),
        ...(spent[i] && { spent: spent[i] }),
      };
    });
  });
}
