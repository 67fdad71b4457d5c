/** A `keydown` listener: the digits choose, counting from 0, and W waits. */
export function moveKeys(
  choose: (place: number) => unknown,
  wait: () => unknown,
): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if ((event.target as Element).matches('input, select')) return;
    if (/^[1-9]$/.test(event.key)) choose(Number(event.key) - 1);
    if (event.key.toLowerCase() === 'w') wait();
  };
}
