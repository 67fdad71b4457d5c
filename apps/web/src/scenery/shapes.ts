// Silhouettes as SVG paths, on a canvas of 1000 by 500. Those that are joined into one path
// run clockwise, or their overlap would be a hole.

/** An even scatter from 0 to 1 that is the same on every visit. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** A jagged skyline, filled down to `edge`. */
export function ridge(base: number, height: number, peaks: number, edge = 500): string {
  const point = (i: number): string => {
    const x = ((i + scatter(i, base) * 0.6 - 0.6) * 1000) / peaks;
    return `L${x} ${base - height * (scatter(i, height) * 0.6 + (i % 2) * 0.4)}`;
  };
  return `M-60 ${edge}${repeat(peaks + 2, point)}V${edge}z`;
}

export function hill(left: number, right: number, swell: number): string {
  return `M0 500V${left}C300 ${left - swell} 620 ${right + swell} 1000 ${right}V500z`;
}

export function pine(x: number, base: number, height: number): string {
  const tier = (i: number): string => {
    const top = base - height * (1 - i * 0.14);
    const reach = height * (0.075 + i * 0.036);
    const drop = height * (0.2 + i * 0.02);
    return `M${x} ${top}q${reach * 0.35} ${drop * 0.7} ${reach} ${drop}h${-2 * reach}q${reach * 0.65} ${-drop * 0.3} ${reach} ${-drop}z`;
  };
  return `${repeat(5, tier)}M${x - height / 50} ${base - height / 4}h${height / 25}V${base + 30}h${-height / 25}z`;
}

export function pines(count: number, base: number, height: number): string {
  return repeat(count, (i) =>
    pine(((i + scatter(i, base)) * 1000) / count, base, height * (0.6 + scatter(i, count) * 0.5)),
  );
}

/** Stalactites from the roof or, with a negative length, stalagmites from `base`. */
export function spikes(count: number, base: number, length: number): string {
  const width = 1000 / count;
  const spike = (i: number): string => {
    const x = (i + scatter(i, length) * 0.5) * width;
    const nearWall = Math.abs(x - 500) / 500;
    const reach = length * (0.15 + scatter(i, base) * 0.5 + nearWall ** 2 * 0.8);
    return `M${x - width} ${base}q${width * 0.8} ${reach * 0.2} ${width} ${reach}q${width * 0.2} ${-reach * 0.8} ${width} ${-reach}z`;
  };
  return repeat(count + 1, spike);
}

/** A wall from `top` down, pierced by pointed or round arches. */
export function arcade(
  count: number,
  top: number,
  spring: number,
  pier: number,
  pointed: boolean,
): string {
  const span = 1000 / count - pier;
  const radius = span * (pointed ? 0.8 : 0.5);
  const rise = Math.sqrt(radius ** 2 - (radius - span / 2) ** 2);
  const curve = (dy: number): string => `a${radius} ${radius} 0 0 0 ${-span / 2} ${dy}`;
  const arch = (i: number): string =>
    `H${1000 - i * (span + pier) - pier / 2}V${spring}${curve(-rise)}${curve(rise)}V500`;
  return `M0 ${top}H1000V500${repeat(count, arch)}H0z`;
}

export function battlements(left: number, width: number, top: number, depth: number): string {
  const teeth = Math.round((width + 12) / 24);
  const tooth = (i: number): string => `M${left + i * 24} ${top - 10}h12v11h-12z`;
  return `M${left} ${top}h${width}v${depth}h${-width}z${repeat(teeth, tooth)}`;
}

export function tent(x: number, base: number, size: number): string {
  return `M${x - size} ${base}q${size * 0.7} ${-size * 0.45} ${size} ${-size * 1.05}q${size * 0.3} ${size * 0.6} ${size} ${size * 1.05}h${-size * 0.78}l${-size * 0.22} ${-size * 0.62}l${-size * 0.22} ${size * 0.62}zM${x - 1} ${base - size}v-34l24 7l-22 7v20z`;
}

export function graves(count: number, base: number): string {
  return repeat(count, (i) => {
    const x = ((i + scatter(i, base) * 0.7) * 1000) / count;
    const height = 22 + scatter(i, count) * 26;
    return i % 3 === 0
      ? `M${x} ${base}v${-height}h-11v-8h11v-13h8v13h11v8h-11v${height}z`
      : `M${x} ${base}v${-height}a13 13 0 0 1 26 0v${height}z`;
  });
}

export function bushes(count: number, base: number, size: number): string {
  return repeat(count, (i) => {
    const x = ((i + scatter(i, base) - 0.5) * 1000) / (count - 1);
    const r = size * (0.55 + scatter(i, size) * 0.6);
    return `M${x - r} ${base}a${r} ${r * 1.15} 0 0 1 ${2 * r} 0v40h${-2 * r}z`;
  });
}

/** Thin, bent stems: reeds, or with more `lean` the canes of a bramble. */
export function stems(count: number, base: number, height: number, lean: number): string {
  return repeat(count, (i) => {
    const x = ((i + scatter(i, base)) * 1000) / count;
    const up = height * (0.35 + scatter(i, height) * 0.5 + (Math.abs(x - 500) / 500) ** 2 * 0.7);
    const over = (scatter(i, lean) - 0.5) * lean;
    return `M${x} ${base}q0 ${-up} ${over} ${-up}q${4 - over} 6 ${6 - over} ${up}z`;
  });
}

export function house(x: number, base: number, width: number, height: number): string {
  return `M${x} ${base + 20}v${-height - 20}h-8l${width / 2 + 8} ${-width * 0.5}l${width / 2 + 8} ${width * 0.5}h-8v${height + 20}z`;
}

/** Pointed stakes, from `left` to `right`. */
export function stakes(left: number, right: number, base: number, height: number, gap = 0): string {
  return repeat(Math.floor((right - left) / (14 + gap)), (i) => {
    const up = height * (0.92 + scatter(i, left) * 0.12);
    return `M${left + i * (14 + gap)} ${base}v${-up}l7-12l7 12v${up}z`;
  });
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Two posts and a beam, around the middle. */
export function frame(halfWidth: number, top: number, base: number, thickness: number): string {
  const post = (x: number): string => box(x, top, thickness, base - top);
  const beam = box(500 - halfWidth - thickness, top, 2 * (halfWidth + thickness), thickness);
  return post(500 - halfWidth) + post(500 + halfWidth - thickness) + beam;
}

export function ripples(count: number, top: number, depth: number): string {
  return repeat(count, (i) =>
    box(scatter(i, top) * 1000 - 40, top + (i * depth) / count, 50 + scatter(i, depth) * 110, 2),
  );
}
