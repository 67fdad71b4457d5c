import { toBase64 } from '@turnwright/game-core/internal/decode';
import { convertIndexedToRgb, decode, encode, hasPngSignature, type DecodedPng } from 'fast-png';

type Sheet = Pick<DecodedPng, 'width' | 'height' | 'data' | 'depth' | 'channels'>;

/** A larger sheet would take too much memory to unpack. */
const MOST_PIXELS = 20_000_000;

/** Null for what is no PNG. */
export function sizeOf(png: Uint8Array): [width: number, height: number] | null {
  if (png.length < 24 || !hasPngSignature(png)) return null;
  const header = new DataView(png.buffer, png.byteOffset);
  return [header.getUint32(16), header.getUint32(20)];
}

/** Null for one that is damaged, or too large. */
export function unpack(png: Uint8Array): Sheet | null {
  const [width, height] = sizeOf(png)!;
  try {
    if (width * height > MOST_PIXELS) return null;
    const image = decode(png);
    if (!image.palette) return image;
    const data = convertIndexedToRgb(image);
    return { width, height, data, depth: 8, channels: data.length / (width * height) };
  } catch {
    return null;
  }
}

/** One square of a sheet that has `columns` of them in each row. Null past its end. */
export function cell(sheet: Sheet, columns: number, index: number): Uint8Array | null {
  const { width, height, channels, depth, data } = sheet;
  const side = Math.floor(width / columns);
  const [left, top] = [(index % columns) * side, Math.floor(index / columns) * side];
  if (side === 0 || depth < 8 || index < 0 || top + side > height) return null;
  const square = data.slice(0, side * side * channels);
  for (let y = 0; y < side; y++) {
    const start = ((top + y) * width + left) * channels;
    square.set(data.subarray(start, start + side * channels), y * side * channels);
  }
  return encode({ width: side, height: side, data: square, channels, depth });
}

/** An SVG of these pictures, each over the one before, with their colours turned by `hue` degrees. */
export function layered(pngs: readonly Uint8Array[], hue = 0): Uint8Array {
  const [width, height] = sizeOf(pngs[0]!)!;
  const size = `width="${width}" height="${height}"`;
  const filter = `<filter id="hue" color-interpolation-filters="sRGB"><feColorMatrix type="hueRotate" values="${hue}"/></filter>`;
  const images = pngs.map(
    (png) => `<image ${size} href="data:image/png;base64,${toBase64(png)}"/>`,
  );
  const body = hue ? `${filter}<g filter="url(#hue)">${images.join('')}</g>` : images.join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return Uint8Array.from(svg, (character) => character.charCodeAt(0));
}
