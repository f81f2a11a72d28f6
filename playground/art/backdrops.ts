// The built-in backdrops of the effects' pages. Each is drawn on first use and then cached.
import { BitmapData, type Pixels } from 'blitfx';
import { Sprite, Stage } from 'blitfx/stage';
import { drawTitle } from './emblems.js';
import { foxRunning, LEAP_FRAME } from './fox.js';
import { addLandscape, RIPPLE_SECONDS } from './landscape.js';
import {
  enlarge,
  generatePixels,
  hashRandom,
  lazy,
  mixColors,
  opaqueColorAt,
  sampleGradient,
  wrap,
} from './paint.js';

const PIXEL_ART_SIZE = { width: 320, height: 180 };
const NIGHT_PALETTE = [0x05041a, 0x0e0b30, 0x1b1650, 0x2c2470, 0x4a3d96, 0xcfd0f5];
/** The night sky's middle colour. The code snippets use it in place of the scenery. */
export const NIGHT_BLUE = 0x0f0a2c;
/** The y coordinate of the ground in `nightLake`, in pixels. */
export const NIGHT_GROUND_Y = 390;

/** The lake scene recoloured as night, so that a bright trail stands out against it. */
export const nightLake = lazy((): Pixels => {
  const stage = new Stage({ ...PIXEL_ART_SIZE, background: 0 });
  const landscape = addLandscape(stage);
  stage.camera.scrollX = 215;
  landscape.followCamera();
  const dusk = stage.render().toPixels();
  stage.dispose();
  landscape.dispose();
  const night = generatePixels(PIXEL_ART_SIZE.width, PIXEL_ART_SIZE.height, (x, y) => {
    const color = opaqueColorAt(dusk, x, y) as number;
    const luma = (0.3 * (color >> 16) + 0.6 * ((color >> 8) & 255) + 0.1 * (color & 255)) / 255;
    return sampleGradient(NIGHT_PALETTE, luma);
  });
  return enlarge(night, 3);
});

export const nightSky = lazy(
  (): Pixels =>
    generatePixels(960, 540, (x, y) => {
      const fromCentre = Math.hypot((x - 480) / 620, (y - 290) / 420);
      const sky = sampleGradient(
        [0x1a1142, 0x0f0a2c, 0x07051a],
        fromCentre + hashRandom(x, y) * 0.04,
      );
      const isStar = hashRandom(x >> 1, y >> 1) > 0.9988;
      return isStar ? mixColors(sky, 0xc8c4ff, 0.6 * hashRandom(y >> 1, x >> 1) ** 2) : sky;
    }),
);

/** Returns a function that draws a game's title screen at any time in its loop. */
export const titleScreen = lazy(() => {
  let now = 0;
  const stage = new Stage({ ...PIXEL_ART_SIZE, background: 0 });
  const { ground, followCamera } = addLandscape(stage, () => now);
  stage.camera.scrollX = 215;
  followCamera();
  const front = stage.addLayer('front', { parallax: 0 });
  front.add(new Sprite(BitmapData.fromPixels(drawTitle()), { x: 30, y: 13 }));
  const frames = foxRunning().map((frame) => BitmapData.fromPixels(frame));
  const fox = front.add(new Sprite(frames, { pivotY: frames[0].height - 1 }));
  return (seconds: number): Pixels => {
    now = seconds;
    fox.x = Math.round(wrap(seconds / (RIPPLE_SECONDS / 2), 1) * 380 - 60);
    // The fox jumps in a parabola that peaks 26 pixels up, at x = 190.
    const lift = Math.max(0, 26 - ((fox.x - 190) / 10) ** 2);
    fox.y = Math.round(ground - lift);
    fox.frame = lift > 0 ? LEAP_FRAME : Math.floor(seconds * 16) % frames.length;
    return stage.render().toPixels();
  };
});
