/** Multiplies, then offsets, each straight channel, as `flash.geom.ColorTransform`. */
export class ColorTransform {
  constructor(
    /** Scales red, in steps of 1/256. */
    public redMultiplier = 1,
    /** Scales green, in steps of 1/256. */
    public greenMultiplier = 1,
    /** Scales blue, in steps of 1/256. */
    public blueMultiplier = 1,
    /** Scales alpha, in steps of 1/256. */
    public alphaMultiplier = 1,
    /** Added to red afterwards, in levels of 255. */
    public redOffset = 0,
    /** Added to green afterwards, in levels of 255. */
    public greenOffset = 0,
    /** Added to blue afterwards, in levels of 255. */
    public blueOffset = 0,
    /** Added to alpha afterwards, in levels of 255. */
    public alphaOffset = 0,
  ) {}

  /** The colour offsets as 0xRRGGBB. Setting it also zeroes the colour multipliers: a flat tint. */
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

  /** Combines two transforms. Despite its name in Flash, `second` is the one that acts first. */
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
