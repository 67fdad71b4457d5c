/** A number for people: whole, or with the few decimals that matter. */
export function figure(value: number): string {
  const rounded = Number(value.toFixed(2));
  return String(rounded === 0 ? Number(value.toPrecision(1)) : rounded);
}

export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

// A designer's name may be a noun, a plural or an adjective. These hold one so that any reads right.

export const condition = (name: string): string => `the condition ${name}`;

export const amountOf = (amount: number, name: string): string => `${name} ×${figure(amount)}`;
