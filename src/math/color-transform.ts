/** Multiplies, then offsets, each straight channel, as `flash.geom.ColorTransform`. */
export class ColorTransform {
  constructor(
    public redMultiplier = 1,
    public greenMultiplier = 1,
    public blueMultiplier = 1,
    public alphaMultiplier = 1,
    public redOffset = 0,
    public greenOffset = 0,
    public blueOffset = 0,
    public alphaOffset = 0,
  ) {}
}
