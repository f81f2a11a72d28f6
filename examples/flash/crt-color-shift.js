// The CRT colour shift as it was done in Flash, in three passes: separate a channel, scale it a
// little about the top-left corner, and screen it on to black.
import {
  BitmapData,
  BitmapDataChannel,
  BlendMode,
  ColorTransform,
  GlowFilter,
  Matrix,
  Point,
} from 'blitfx';
import { Container, GradientType, Shape } from 'blitfx/stage';

const PASSES = [
  { channel: BitmapDataChannel.RED, xLead: 0, yLead: 0.4 },
  { channel: BitmapDataChannel.GREEN, xLead: 0.2, yLead: 0.2 },
  { channel: BitmapDataChannel.BLUE, xLead: 0.4, yLead: 0 },
];

function wave(seconds, low, high) {
  return low + ((high - low) * (1 + Math.sin((2 * Math.PI * seconds) / 0.5))) / 2;
}

/** `flicker` is how much of each channel's strength is left to chance. */
export function shiftColors(screen, source, seconds, flicker = 0.2) {
  const layer = new BitmapData(source.width, source.height, false);
  screen.fillRect(screen.rect, 0xff000000);
  for (const { channel, xLead, yLead } of PASSES) {
    layer.fillRect(layer.rect, 0xff000000);
    layer.copyChannel(source, source.rect, new Point(), channel, channel);
    const scale = new Matrix(wave(seconds + xLead, 0.99, 1), 0, 0, wave(seconds + yLead, 1, 1.01));
    const strength = new ColorTransform(1, 1, 1, 1 - flicker * Math.random());
    screen.draw(layer, scale, strength, BlendMode.SCREEN, null, true);
  }
  layer.dispose();
}

function makeSunset() {
  const sky = new Shape();
  const box = new Matrix();
  box.createGradientBox(480, 170, Math.PI / 2);
  sky.graphics.beginGradientFill(GradientType.LINEAR, [0x0a0628, 0x7a1d6e], [1, 1], [0, 255], box);
  sky.graphics.drawRect(0, 0, 480, 170);
  box.createGradientBox(130, 130, Math.PI / 2, 175, 50);
  sky.graphics.beginGradientFill(GradientType.LINEAR, [0xfff27a, 0xff3d7f], [1, 1], [0, 255], box);
  sky.graphics.drawCircle(240, 115, 65);
  sky.graphics.beginFill(0x0a0628);
  sky.graphics.drawRect(0, 170, 480, 100);
  sky.graphics.endFill();
  return sky;
}

/** Redraws a floor that rolls towards the viewer by one square as `phase` goes from 0 to 1. */
function drawGrid(graphics, phase) {
  graphics.clear();
  graphics.lineStyle(2, 0xffffff);
  for (let column = -7; column <= 7; column++) {
    graphics.moveTo(240 + column * 36, 170);
    graphics.lineTo(240 + column * 130, 270);
  }
  for (let row = 0; row < 5; row++) {
    const y = 170 + 4 * (row + phase) ** 2;
    graphics.moveTo(0, y);
    graphics.lineTo(480, y);
  }
}

/** A white grid under a sunset. */
export default class CrtColorShift {
  screen = new BitmapData(480, 270, false);
  camera = new BitmapData(480, 270, false);
  world = new Container();
  frame = 0;

  constructor() {
    this.world.add(makeSunset());
    this.grid = this.world.add(new Shape());
    this.grid.filters = [new GlowFilter(0x20c0ff, 0.8, 8, 8, 1.5, 2)];
  }

  onEnterFrame() {
    const seconds = this.frame++ / 30;
    drawGrid(this.grid.graphics, seconds % 1);
    this.camera.draw(this.world);
    shiftColors(this.screen, this.camera, seconds);
  }
}
