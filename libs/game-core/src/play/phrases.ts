/** The refusals that players meet, in English. Catalogues translate them by these ids. `{$name}` is a value. */
// prettier-ignore
export const PHRASES = {
  'refusal-game-over': 'the game is over',
  'refusal-not-your-turn': "it is {$name}'s turn",
  'refusal-cannot-act': '{$name} cannot act',
  'refusal-skipping': '{$name} cannot act: {$condition}',
  'refusal-no-way-out': 'there is no way out of this fight',
  'refusal-too-dear': '{$what} costs {$amount} {$pool}, and {$name} has {$has}',
  'refusal-too-dear-for-team': '{$what} costs {$amount} {$pool}, and the team has {$has}',
  'refusal-spoken-for': '{$shortfall}, with {$claimed} spoken for',
  'refusal-little-mana': '{$action} costs {$cost} mana, and {$name} has {$mana}',
  'refusal-no-mana': '{$action} costs {$cost} mana, and {$name} has none',
  'refusal-none-to-spare': 'the team has no {$action} to spare',
  'refusal-used-up': '{$action} has no uses left',
  'refusal-ready-next-turn': '{$action} is ready in 1 turn',
  'refusal-ready-later': '{$action} is ready in {$turns} turns',
  'refusal-not-that-way': '{$action} cannot be used that way now',
  'refusal-no-target': '{$action} needs {$wanted}, and there is none',
  'refusal-takes-no-target': '{$action} takes no target',
  'refusal-wrong-target': '{$action} needs {$wanted}, and {$name} is not',
  'refusal-target-in-reserve': '{$action} needs {$wanted}, and {$name} is in reserve',
  'refusal-needs-target': '{$action} needs a target: {$wanted}',
  'refusal-only-in-fight': '{$action} can be used only in a fight',
  'wanted-enemy': 'a living enemy',
  'wanted-ally': 'a living ally',
  'wanted-self': 'its user',
  'wanted-fallen-ally': 'a fallen ally',
  'wanted-anyone': 'someone in the fight',
  'wanted-reserve': 'a living ally in reserve',
  'wanted-fallen-reserve': 'a fallen ally in reserve',

  'refusal-cannot-learn': '{$name} cannot learn {$talent}',
  'refusal-all-ranks': '{$name} has all of {$talent}',
  'refusal-talent-closed': '{$talent} is not open',
  'refusal-talent-needs': '{$talent} needs: {$needs}',
  'needs-level': 'level {$level}',
  'needs-talent': '{$talent}',
  'needs-rank': 'rank {$rank} of {$talent}',
  'refusal-one-point': '{$talent} costs 1 point, and {$name} has {$left}',
  'refusal-points': '{$talent} costs {$points} points, and {$name} has {$left}',
  'refusal-deadly-with': '{$name} would have no health with {$thing}',
  'refusal-deadly-without': '{$name} would have no health without {$thing}',
  'refusal-cannot-wear': '{$name} cannot wear {$gear}',
  'refusal-not-worn': '{$name} has no {$gear}',
  'refusal-fixed-gear': '{$name} cannot part with {$gear}',

  'refusal-option-taken': 'Already taken',
  'refusal-option-closed': '{$option} is not open now',
  'refusal-option-wasted': 'It would change nothing for the party now',
  'refusal-none-in-bag': 'the bag holds no {$ware}',
  'refusal-few-in-bag': 'the bag holds {$has} {$ware}',
  'refusal-bag-full': 'the bag cannot hold that many of {$ware}',
  'refusal-purse-full': 'the party cannot hold that much {$currency}',
  'refusal-price-moves': 'the price of {$ware} moves with each one, so trade one at a time',
  'refusal-sold-out': '{$ware} is sold out',
  'refusal-low-stock': 'the shop has only {$stock} {$ware}',
  'refusal-ware-too-dear': '{$ware} costs {$price} {$currency} each, and the party has {$money}',
  'refusal-not-sold': 'this shop does not sell {$ware}',
  'refusal-not-bought': 'this shop does not buy {$ware}',
} as const;

/** A sentence as its message's id and values, so that it can be said in any language. */
export interface Phrase {
  readonly id: string;
  /** Text is a name from the rules, and a list has more phrases. */
  readonly values: Readonly<Record<string, string | number | readonly Phrase[]>>;
}

export type PhraseId = keyof typeof PHRASES;

export const phrase = (id: PhraseId, values: Phrase['values'] = {}): Phrase => ({ id, values });

export function inEnglish({ id, values }: Phrase): string {
  return PHRASES[id as PhraseId].replace(/\{\$(\w+)\}/g, (_, name: string) => {
    const value = values[name]!;
    return typeof value === 'object' ? value.map(inEnglish).join(', ') : String(value);
  });
}
