// The CRT colour shift as it was done in Flash, in three passes: separate a channel, scale it a
// little about the top-left corner, and screen it on to black.
import {
  BitmapData,
  BitmapDataChannel,
  BlendMode,
  ColorTransform,
  Matrix,
  Point,
  Rectangle,
} from 'blitfx';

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

/** A white grid over clouds, for one second. */
export function* frames() {
  const scene = new BitmapData(480, 270, false);
  scene.perlinNoise(160, 90, 4, 7, false, false);
  for (let at = 30; at < scene.width; at += 60) {
    scene.fillRect(new Rectangle(at, 0, 4, scene.height), 0xffffff);
    scene.fillRect(new Rectangle(0, at - 15, scene.width, 4), 0xffffff);
  }
  const screen = scene.clone();
  for (let frame = 0; frame < 30; frame++) {
    shiftColors(screen, scene, frame / 30);
    yield screen;
  }
}
