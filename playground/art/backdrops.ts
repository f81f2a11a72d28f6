// What stands behind each effect's page.
import { BitmapData, type Pixels } from 'blitfx';
import { Sprite, Stage } from 'blitfx/stage';
import { drawTitle } from './emblems.js';
import { foxRunning, LEAP } from './fox.js';
import { addLandscape, RIPPLE_SECONDS } from './landscape.js';
import { along, chance, enlarge, mix, once, shade, solidAt, wrap } from './paint.js';

const SMALL = { width: 320, height: 180 };
const MOONLIGHT = [0x05041a, 0x0e0b30, 0x1b1650, 0x2c2470, 0x4a3d96, 0xcfd0f5];
/** Where feet stand in `nightLake`. */
export const NIGHT_GROUND = 390;

/** The lake by moonlight, dim enough for a trail to shine against it. */
export const nightLake = once((): Pixels => {
  const stage = new Stage({ ...SMALL, background: 0 });
  const landscape = addLandscape(stage);
  stage.camera.scrollX = 215;
  landscape.follow();
  const dusk = stage.render().toPixels();
  stage.dispose();
  landscape.dispose();
  const night = shade(SMALL.width, SMALL.height, (x, y) => {
    const color = solidAt(dusk, x, y) as number;
    const light = (0.3 * (color >> 16) + 0.6 * ((color >> 8) & 255) + 0.1 * (color & 255)) / 255;
    return along(MOONLIGHT, light);
  });
  return enlarge(night, 3);
});

export const nightSky = once(
  (): Pixels =>
    shade(960, 540, (x, y) => {
      const fromCentre = Math.hypot((x - 480) / 620, (y - 290) / 420);
      const sky = along([0x1a1142, 0x0f0a2c, 0x07051a], fromCentre + chance(x, y) * 0.04);
      const isStar = chance(x >> 1, y >> 1) > 0.9988;
      return isStar ? mix(sky, 0xc8c4ff, 0.6 * chance(y >> 1, x >> 1) ** 2) : sky;
    }),
);

/** A game's title screen, at any moment of its loop. */
export const titleScreen = once(() => {
  let now = 0;
  const stage = new Stage({ ...SMALL, background: 0 });
  const { ground, follow } = addLandscape(stage, () => now);
  stage.camera.scrollX = 215;
  follow();
  const front = stage.addLayer('front', { parallax: 0 });
  front.add(new Sprite(BitmapData.fromPixels(drawTitle()), { x: 30, y: 13 }));
  const frames = foxRunning().map((frame) => BitmapData.fromPixels(frame));
  const fox = front.add(new Sprite(frames, { pivotY: frames[0].height - 1 }));
  return (seconds: number): Pixels => {
    now = seconds;
    fox.x = Math.round(wrap(seconds / (RIPPLE_SECONDS / 2), 1) * 380 - 60);
    const lift = Math.max(0, 26 - ((fox.x - 190) / 10) ** 2);
    fox.y = Math.round(ground - lift);
    fox.frame = lift > 0 ? LEAP : Math.floor(seconds * 16) % frames.length;
    return stage.render().toPixels();
  };
});
