/** A relative path without its `.` and `..`, and with `/` between its parts. Null if it leads out of its folder. */
export function pathInFolder(path: string): string | null {
  if (/^([/\\]|[a-z][\w+.-]*:)/i.test(path)) return null;
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.join('/');
}
