/**
 * Multiplies each straight (not premultiplied) channel and then adds an offset, like
 * `flash.geom.ColorTransform`.
 */
export class ColorTransform {
  // The fields use `declare`, because a field that starts as undefined makes V8 box every
  // fractional number that is stored in it.
  /** Scales red, in steps of 1/256. */
  declare redMultiplier: number;
  /** Scales green, in steps of 1/256. */
  declare greenMultiplier: number;
  /** Scales blue, in steps of 1/256. */
  declare blueMultiplier: number;
  /** Scales alpha, in steps of 1/256. */
  declare alphaMultiplier: number;
  /** Added to red after the multiplier, on a scale of 0 to 255. */
  declare redOffset: number;
  /** Added to green after the multiplier, on a scale of 0 to 255. */
  declare greenOffset: number;
  /** Added to blue after the multiplier, on a scale of 0 to 255. */
  declare blueOffset: number;
  /** Added to alpha after the multiplier, on a scale of 0 to 255. */
  declare alphaOffset: number;

  constructor(
    redMultiplier = 1,
    greenMultiplier = 1,
    blueMultiplier = 1,
    alphaMultiplier = 1,
    redOffset = 0,
    greenOffset = 0,
    blueOffset = 0,
    alphaOffset = 0,
  ) {
    this.redMultiplier = redMultiplier;
    this.greenMultiplier = greenMultiplier;
    this.blueMultiplier = blueMultiplier;
    this.alphaMultiplier = alphaMultiplier;
    this.redOffset = redOffset;
    this.greenOffset = greenOffset;
    this.blueOffset = blueOffset;
    this.alphaOffset = alphaOffset;
  }

  /**
   * The colour offsets as 0xRRGGBB. Setting it also sets the red, green and blue multipliers to 0,
   * which gives a flat colour.
   */
  get color(): number {
    return ((this.redOffset << 16) | (this.greenOffset << 8) | this.blueOffset) >>> 0;
  }

  set color(value: number) {
    this.redMultiplier = 0;
    this.greenMultiplier = 0;
    this.blueMultiplier = 0;
    this.redOffset = (value >>> 16) & 255;
    this.greenOffset = (value >>> 8) & 255;
    this.blueOffset = value & 255;
  }

  /**
   * Combines `second` into this transform. The parameter keeps its name from Flash, but `second` is
   * applied first.
   */
  concat(second: ColorTransform): void {
    this.redOffset += this.redMultiplier * second.redOffset;
    this.greenOffset += this.greenMultiplier * second.greenOffset;
    this.blueOffset += this.blueMultiplier * second.blueOffset;
    this.alphaOffset += this.alphaMultiplier * second.alphaOffset;
    this.redMultiplier *= second.redMultiplier;
    this.greenMultiplier *= second.greenMultiplier;
    this.blueMultiplier *= second.blueMultiplier;
    this.alphaMultiplier *= second.alphaMultiplier;
  }

  /** The eight numbers as text, each with its name. */
  toString(): string {
    return (
      `(redMultiplier=${this.redMultiplier}, greenMultiplier=${this.greenMultiplier}, ` +
      `blueMultiplier=${this.blueMultiplier}, alphaMultiplier=${this.alphaMultiplier}, ` +
      `redOffset=${this.redOffset}, greenOffset=${this.greenOffset}, ` +
      `blueOffset=${this.blueOffset}, alphaOffset=${this.alphaOffset})`
    );
  }
}
