/**
 * Splits a 0xAARRGGBB colour into channels. The static methods do the same without allocating an
 * object.
 */
export class Pixel32 {
  /** The colour, as an unsigned 0xAARRGGBB number. */
  readonly value: number;

  constructor(value = 0) {
    this.value = value >>> 0;
  }

  /** A colour's alpha, from 0 to 255. */
  static alpha(color: number): number {
    return color >>> 24;
  }

  /** A colour's red, from 0 to 255. */
  static red(color: number): number {
    return (color >>> 16) & 255;
  }

  /** A colour's green, from 0 to 255. */
  static green(color: number): number {
    return (color >>> 8) & 255;
  }

  /** A colour's blue, from 0 to 255. */
  static blue(color: number): number {
    return color & 255;
  }

  /** Whether red, green and blue are all 255, at any alpha. */
  static isWhite(color: number): boolean {
    return (color & 0xffffff) === 0xffffff;
  }

  /** Whether alpha is 0. */
  static isTransparent(color: number): boolean {
    return Pixel32.alpha(color) === 0;
  }

  /** A colour as text, such as `0x80FF8800`. */
  static toString(color?: number): string {
    // Printing the class itself calls this with no colour.
    if (color === undefined) return '[class Pixel32]';
    return `0x${(color >>> 0).toString(16).toUpperCase().padStart(8, '0')}`;
  }

  /** Alpha, from 0 to 255. */
  get alpha(): number {
    return Pixel32.alpha(this.value);
  }

  /** Red, from 0 to 255. */
  get red(): number {
    return Pixel32.red(this.value);
  }

  /** Green, from 0 to 255. */
  get green(): number {
    return Pixel32.green(this.value);
  }

  /** Blue, from 0 to 255. */
  get blue(): number {
    return Pixel32.blue(this.value);
  }

  /** Whether red, green and blue are all 255, at any alpha. */
  isWhite(): boolean {
    return Pixel32.isWhite(this.value);
  }

  /** Whether alpha is 0. */
  isTransparent(): boolean {
    return Pixel32.isTransparent(this.value);
  }

  /** The colour as text, such as `0x80FF8800`. */
  toString(): string {
    return Pixel32.toString(this.value);
  }
}
