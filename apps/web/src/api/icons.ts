import type { Icon } from '@turnwright/session/internal/look';
import { IconsDocument } from '../generated/graphql.js';
import { query } from './client.js';

/** As many as one query may cost, were all unknown. */
const AT_ONCE = 100;

export async function fetchIcons(names: readonly string[]): Promise<Icon[]> {
  const icons: Icon[] = [];
  for (let i = 0; i < names.length; i += AT_ONCE)
    icons.push(...(await query(IconsDocument, { names: names.slice(i, i + AT_ONCE) })).icons);
  return icons;
}
