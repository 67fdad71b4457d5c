import { markup, type Html } from './html.js';

/** One fight's figure for a careful player and for a careless one. Null is off the scale. */
export interface CurvePoint {
  readonly name: string;
  readonly values: readonly [careful: number | null, careless: number | null];
}

const PLAYERS = ['careful', 'careless'];

/** A row for each fight, with a mark for each player on a scale from 0 to `most`. */
export function curve(
  points: readonly CurvePoint[],
  most: number,
  show: (value: number) => string,
): Html {
  const at = (value: number | null): number =>
    value === null ? 100 : Math.round((1000 * value) / most) / 10;
  const rows = points.map(({ name, values }) => {
    const [from, to] = values.map(at).sort((a, b) => a - b);
    const marks = values.map(
      (value, i) =>
        markup`<i class="${PLAYERS[i]!}${value === null && ' none'}" style="left:${at(value)}%"></i>`,
    );
    const figures = values.map((value) => (value === null ? 'none' : show(value))).join(' / ');
    return markup`<li><bdi>${name}</bdi><span class="track"><b style="left:${from!}%;right:${100 - to!}%"></b>${marks.reverse()}</span><span>${figures}</span></li>\n`;
  });
  const legend = PLAYERS.map((player) => markup`<span><i class="${player}"></i>${player}</span>`);
  return markup`<p class="legend">${legend}</p><ol class="curve">${rows}<li class="scale" aria-hidden="true"><span></span><span><span>${show(0)}</span><span>${show(most / 2)}</span><span>${show(most)}</span></span></li></ol>`;
}
