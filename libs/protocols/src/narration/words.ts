/** A number for people: whole, or with the few decimals that matter. */
export function figure(value: number): string {
  const rounded = Number(value.toFixed(2));
  return String(rounded === 0 ? Number(value.toPrecision(1)) : rounded);
}

export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

const STATE =
  /^(?!blessing$|speed$|greed$|bleed$)(\S+(ed|ing|ous|less|ful|ble|zen|ken|den)|a(sleep|wake|lert|fraid|blaze)|unaware|immune|prone|blind|slow|weak|wet|wary|drowsy|dizzy|steady|ready|captive|(at|on|off|in) \S+)$/i;

/** Whether someone can "be" a condition of this name, as with Poisoned, and not "have" it, as with Haste. */
export function isState(conditionName: string): boolean {
  return STATE.test(conditionName.replace(/ by .*/, ''));
}
