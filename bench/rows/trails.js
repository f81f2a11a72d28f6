// A 64×96 sprite goes round a circle at 10 pixels a tick, so that even 255 ghosts are all in view.
import {
  Afterimage,
  BitmapData,
  ColorTransform,
  drawAfterimage,
  drawResidual,
  Matrix,
  Point,
  ResidualSurface,
} from 'blitfx';
import { blob, HEIGHT, onBitmap, onSkia, opaque, WIDTH } from '../art.js';

const SPEED = 10;
const RADIUS = 480;
const xAt = (tick) => Math.round(WIDTH / 2 - 32 + RADIUS * Math.cos((tick * SPEED) / RADIUS));
const yAt = (tick) => Math.round(HEIGHT / 2 - 48 + RADIUS * Math.sin((tick * SPEED) / RADIUS));
const PROOF_TICKS = 300;

/** Each run is the next tick. The proof is one tick of a grown trail, on black. */
function ticking(contender, wipe, advance) {
  let tick = 0;
  const ticker = contender(() => advance(tick++));
  function prove() {
    while (tick < PROOF_TICKS) advance(tick++);
    wipe();
    ticker.run();
  }
  return { ...ticker, prove };
}

function onScreen(target, advance) {
  return ticking(
    (run) => onBitmap(target, run),
    () => target.fillRect(target.rect, 0),
    advance,
  );
}

function placing(pose, tick) {
  pose.tx = xAt(tick);
  pose.ty = yAt(tick);
  return pose;
}

export function residualTrail(studio, pixels, count) {
  const [sprite, target, pose] = [studio.bitmap(pixels), studio.screen(), new Matrix()];
  const surface = studio.own(new ResidualSurface({ count }));
  return onScreen(target, (tick) => {
    surface.step();
    surface.stamp(sprite, placing(pose, tick));
    drawResidual(target, surface);
  });
}

export function afterimageTrail(studio, pixels, count) {
  const [sprite, target, pose] = [studio.bitmap(pixels), studio.screen(), new Matrix()];
  const trail = new Afterimage({ count, interval: 1, alpha: 1 });
  return onScreen(target, (tick) => {
    trail.record(tick, sprite, placing(pose, tick));
    drawAfterimage(target, trail, tick);
  });
}

/** The article's bitmap, which travels with the sprite and is padded by the trail's length. */
function paddedBitmap(studio, pixels, count) {
  const [sprite, target, padding] = [studio.bitmap(pixels), studio.screen(), count * SPEED];
  const trail = studio.own(new BitmapData(64 + 2 * padding, 96 + 2 * padding, true, 0));
  const fade = new ColorTransform(1, 1, 1, 1, 0, 0, 0, -Math.round(256 / (count + 1)));
  const [whole, spriteRect, middle, corner] = [
    trail.rect,
    sprite.rect,
    new Point(padding, padding),
    new Point(),
  ];
  return onScreen(target, (tick) => {
    trail.scroll(xAt(tick - 1) - xAt(tick), yAt(tick - 1) - yAt(tick));
    trail.colorTransform(whole, fade);
    trail.copyPixels(sprite, spriteRect, middle, null, null, true);
    corner.setTo(xAt(tick) - padding, yAt(tick) - padding);
    target.copyPixels(trail, whole, corner, null, null, true);
  });
}

function redrawnOnSkia(studio, pixels, count) {
  const [sprite, context] = [studio.context(pixels).canvas, studio.context()];
  const wipe = () => context.fillRect(0, 0, WIDTH, HEIGHT);
  return ticking(
    (run) => onSkia(context, run),
    wipe,
    (tick) => {
      for (let age = count; age >= 0; age--) {
        context.globalAlpha = 1 - age / (count + 1);
        context.drawImage(sprite, xAt(tick - age), yAt(tick - age));
      }
    },
  );
}

/** Redrawn ghosts pile up where a feedback trail's replace each other, so only footprints can match. */
function shareNotCoveredByBoth(first, second) {
  let either = 0;
  let one = 0;
  for (let at = 0; at < first.length; at += 4) {
    const [a, b] = [first, second].map((data) => data[at] + data[at + 1] + data[at + 2] > 0);
    if (a || b) either++;
    if (a !== b) one++;
  }
  return one / either;
}

export const TRAIL_ROWS = [
  ...[
    [8, 2.5, 2.5],
    [32, 10, 4],
    [255, 60, 4],
  ].map(([count, overArticle, overSkia]) => ({
    name: `Residual surface, ${count} ghosts`,
    targets: { article: { faster: overArticle }, Skia: { faster: overSkia } },
    differs: shareNotCoveredByBoth,
    // The article shows 9 ghosts for 8, and 31 for 32.
    tolerance: 0.1,
    create: (studio) => ({
      blitfx: residualTrail(studio, opaque(64, 96), count),
      article: paddedBitmap(studio, opaque(64, 96), count),
      Skia: redrawnOnSkia(studio, opaque(64, 96), count),
    }),
  })),
  {
    name: 'Afterimage, 255 ghosts',
    targets: { Skia: { faster: 1.2 }, release: { cost: 1 } },
    tolerance: 0.25,
    create: (studio) => ({
      blitfx: afterimageTrail(studio, blob(64, 96), 255),
      Skia: redrawnOnSkia(studio, blob(64, 96), 255),
    }),
  },
];
