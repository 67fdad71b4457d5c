/** A `keydown` listener: the digits choose, counting from 0, and `letters` are in lower case. */
export function moveKeys(
  choose: (place: number) => unknown,
  letters: Readonly<Record<string, () => unknown>>,
): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if ((event.target as Element).matches('input, select')) return;
    if (/^[1-9]$/.test(event.key)) choose(Number(event.key) - 1);
    letters[event.key.toLowerCase()]?.();
  };
}
