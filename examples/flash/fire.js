// Fire from a feedback loop. A grey bitmap holds the heat. Each frame it is fed, bent by drifting
// noise, blurred, cooled and moved up, and a palette turns its levels into the colours of a flame.
import {
  BitmapData,
  BitmapDataChannel,
  BlendMode,
  BlurFilter,
  ColorTransform,
  DisplacementMapFilter,
  DisplacementMapFilterMode,
  Matrix,
  Point,
} from 'blitfx';
import { GradientType, Shape } from 'blitfx/stage';

const ORIGIN = new Point();
const { RED, GREEN } = BitmapDataChannel;

/** Returns 256 colours from cold to hot, which are read from a drawn gradient. */
function makePalette() {
  const colors = [0x07040c, 0x5a0a08, 0xe03c08, 0xffa018, 0xffe878, 0xffffff];
  const ratios = [0, 35, 90, 150, 210, 255];
  const box = new Matrix();
  box.createGradientBox(256, 1);
  const bar = new Shape();
  bar.graphics.beginGradientFill(GradientType.LINEAR, colors, Array(6).fill(1), ratios, box);
  bar.graphics.drawRect(0, 0, 256, 1);
  const strip = new BitmapData(256, 1, false);
  strip.draw(bar);
  const palette = strip.getVector(strip.rect);
  strip.dispose();
  return palette;
}

export default class Fire {
  screen = new BitmapData(480, 270, false);
  heat = new BitmapData(480, 270, false, 0);
  wind = new BitmapData(480, 270, false);
  cooling = new BitmapData(480, 270, false);
  offsets = [new Point(), new Point(), new Point()];
  bend = new DisplacementMapFilter(
    this.wind,
    ORIGIN,
    RED,
    GREEN,
    14,
    14,
    DisplacementMapFilterMode.CLAMP,
  );
  blur = new BlurFilter(2, 3);
  /** Only the brighter half of the noise cools, which leaves tongues of flame between. */
  coolingRate = new ColorTransform(0.2, 0.2, 0.2, 1, -15, -15, -15);
  palette = makePalette();
  black = Array(256).fill(0);
  fuel = new Shape();

  constructor() {
    this.fuel.graphics.lineStyle(7, 0xffffff);
    this.fuel.graphics.drawCircle(240, 170, 58);
    this.fuel.graphics.moveTo(40, 268);
    this.fuel.graphics.lineTo(440, 268);
  }

  onEnterFrame() {
    const { screen, heat, wind, cooling, offsets, black } = this;
    offsets[0].offset(0.5, 3);
    offsets[1].offset(0, 5);
    offsets[2].offset(1, 7);
    wind.perlinNoise(45, 70, 3, 7, false, true, RED | GREEN, false, offsets);
    cooling.perlinNoise(26, 55, 3, 11, false, true, 0, true, offsets);

    heat.draw(this.fuel);
    heat.applyFilter(heat, heat.rect, ORIGIN, this.bend);
    heat.applyFilter(heat, heat.rect, ORIGIN, this.blur);
    heat.draw(cooling, null, this.coolingRate, BlendMode.SUBTRACT);
    heat.scroll(0, -4);

    screen.paletteMap(heat, heat.rect, ORIGIN, this.palette, black, black, black);
  }
}
