// Builds the side-scrolling lake scene on a stage: a sky, parallax layers and a reflection.
import { BitmapData, ColorTransform, Matrix, makeHaze, type Pixels, Rectangle } from 'blitfx';
import { Container, Sprite, type Stage } from 'blitfx/stage';
import { hashRandom, lazy, TAU, wrap } from './paint.js';
import {
  DECK_HEIGHT,
  drawBoardwalk,
  drawForest,
  drawReeds,
  drawRidge,
  drawSky,
  STRIP_WIDTH,
} from './scenery.js';

/** The ripples repeat after this many seconds. */
export const RIPPLE_SECONDS = 6;
const WATER_TINT = new ColorTransform(0.62, 0.62, 0.74, 1, 0, 2, 14);
const DEEP_WATER_TINT = new ColorTransform(0.8, 0.82, 0.9);

/** Draws a band of haze that fades to transparent at its top. */
function drawMist(seed: number, color: number, density: number): Pixels {
  const haze = makeHaze({ width: STRIP_WIDTH, height: 44, seed, color, density, scale: 70 });
  const pixels = haze.toPixels();
  haze.dispose();
  for (let pixel = 0; pixel < STRIP_WIDTH * 44; pixel++)
    pixels.data[pixel * 4 + 3] *= (pixel / STRIP_WIDTH / 44) ** 1.4;
  return pixels;
}

/**
 * The scrolling layers, from back to front. Each has a picture, a parallax factor, and optionally a
 * speed at which it drifts, in pixels per second.
 */
const strips = lazy(() =>
  (
    [
      [
        drawRidge({
          height: 104,
          peaks: 11,
          seed: 14,
          lit: 0xff9a9a,
          dark: 0x7a3a9e,
          mist: 0xf0709a,
        }),
        0.04,
      ],
      [
        drawRidge({ height: 70, peaks: 9, seed: 5, lit: 0xb04aa0, dark: 0x47237e, mist: 0xa8449e }),
        0.11,
      ],
      [drawMist(3, 0xffb0c0, 0.45), 0.16, 5],
      [drawForest('#35196a', 34, 8, 118), 0.24],
      [drawMist(8, 0xc070e0, 0.4), 0.36, 9],
      [drawForest('#1a0f42', 52, 21), 0.5],
      [drawBoardwalk(), 1],
    ] as [Pixels, number, number?][]
  ).map(([pixels, parallax, drift = 0]) => ({
    bitmap: BitmapData.fromPixels(pixels),
    parallax,
    drift,
  })),
);
const reeds = lazy(() => BitmapData.fromPixels(drawReeds()));

/** Repeats a strip sideways, with one spare copy so that it covers `width` while it scrolls. */
function tileStrip(bitmap: BitmapData, width: number, bottom: number): Container {
  const row = new Container({ y: bottom - bitmap.height });
  for (let x = 0; x < width + STRIP_WIDTH; x += STRIP_WIDTH) row.add(new Sprite(bitmap, { x }));
  return row;
}

/**
 * Returns a camera effect that draws the lake, by mirroring the rows above `shore` with a ripple.
 * The effect runs on the finished picture, so trails are reflected too.
 */
function lakeEffect(shore: number, now: () => number): (picture: BitmapData) => void {
  const [area, corner] = [new Rectangle(), { x: 0, y: 0 }];
  return (picture) => {
    const { width, height } = picture;
    const angle = (TAU * now()) / RIPPLE_SECONDS;
    for (let depth = 0; depth < height - shore; depth++) {
      const ripple = Math.sin(depth * 1.1 - angle * 3) + Math.sin(depth * 0.37 + angle * 2);
      const row = Math.round(shore - 1 - depth * (1 + depth / 60) + (ripple * depth) / 30);
      area.setTo(0, Math.max(0, row), width, 1);
      corner.y = shore + depth;
      // The unshifted copy fills the gap that the shifted one leaves at its end.
      for (const shift of [0, Math.round(ripple * (0.4 + depth / 22))]) {
        corner.x = shift;
        picture.copyPixels(picture, area, corner);
      }
      area.y = corner.y;
      picture.colorTransform(area, WATER_TINT);
      if (hashRandom(depth, 5) < depth / 70) picture.colorTransform(area, DEEP_WATER_TINT);
    }
  };
}

export interface Landscape {
  /** The y coordinate of the ground on which characters stand. */
  ground: number;
  /** Moves the repeating strips back into the camera's view. Call this after the camera moves. */
  followCamera(): void;
  dispose(): void;
}

/**
 * Adds the landscape to a stage. `now` returns the time that drives the ripples. Pass your own
 * function for a scene that must be able to seek backwards.
 */
export function addLandscape(stage: Stage, now = () => stage.time): Landscape {
  const { width, height, camera } = stage;
  const shore = Math.round(height * 0.76);
  const sky = BitmapData.fromPixels(drawSky(width, shore));
  stage.addLayer('sky', { parallax: 0 }).add(new Sprite(sky));
  const rows = strips().map(({ bitmap, parallax, drift }, index) => {
    const row = stage.addLayer(`strip ${index}`, { parallax }).add(tileStrip(bitmap, width, shore));
    return { row, parallax, drift };
  });
  const [reedRow, view] = [tileStrip(reeds(), width, height), new Matrix()];
  camera.effects.push(lakeEffect(shore, now), (picture) => {
    view.tx = -Math.round(wrap(camera.scrollX * 1.4, STRIP_WIDTH));
    reedRow.drawTo(picture, view);
  });
  return {
    ground: shore - DECK_HEIGHT,
    followCamera() {
      for (const { row, parallax, drift } of rows) {
        const left = camera.scrollX * parallax;
        row.x = Math.round(left - wrap(left + drift * stage.time, STRIP_WIDTH));
      }
    },
    dispose: () => sky.dispose(),
  };
}
