const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** Rounds to a whole percentage, but never to a certainty that is not one. */
export function formatChance(chance: number): string {
  const certain = 1e-9;
  if (chance > certain && chance < 0.01) return '<1%';
  if (chance > 0.99 && chance < 1 - certain) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function plural(count: number, word: string): string {
  return `${formatNumber(count)} ${word}${count === 1 ? '' : 's'}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
