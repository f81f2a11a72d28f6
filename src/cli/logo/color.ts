// Measures of colours against a backdrop. This folder imports only types, so that a page can use it.

export type Rgb = readonly [number, number, number];

/** A JPEG's halved chroma moves a blend off its line by up to this share of the line's length. */
const BLEND_SLACK = 0.25;

export function rgbOf(color: number): Rgb {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

export function packed([red, green, blue]: Rgb): number {
  return (red << 16) | (green << 8) | blue;
}

export function rgbAt(data: ArrayLike<number>, at: number): Rgb {
  return [data[at], data[at + 1], data[at + 2]];
}

/** In levels, on the channel that differs most. */
export function distance(first: Rgb, second: Rgb): number {
  return Math.max(
    Math.abs(first[0] - second[0]),
    Math.abs(first[1] - second[1]),
    Math.abs(first[2] - second[2]),
  );
}

export function medianOf(colors: readonly Rgb[]): Rgb {
  const middle = (channel: number): number =>
    Uint8Array.from(colors, (color) => color[channel]).sort()[colors.length >> 1];
  return [middle(0), middle(1), middle(2)];
}

/** How much of `ink` on `backdrop` makes `color`, from 0 to 1; nothing if no amount of it does. */
export function coverageOf(color: Rgb, ink: Rgb, backdrop: Rgb): number | undefined {
  let [along, inkSquared, colorSquared] = [0, 0, 0];
  for (let channel = 0; channel < 3; channel++) {
    const toInk = ink[channel] - backdrop[channel];
    const toColor = color[channel] - backdrop[channel];
    along += toInk * toColor;
    inkSquared += toInk * toInk;
    colorSquared += toColor * toColor;
  }
  const share = Math.max(0, Math.min(1, along / inkSquared));
  const offSquared = colorSquared - 2 * share * along + share * share * inkSquared;
  return offSquared <= BLEND_SLACK ** 2 * inkSquared ? share : undefined;
}
