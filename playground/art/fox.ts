// Draws the frames of the pixel-art fox.
import {
  type Context2D,
  fillCircle,
  fillPath,
  lazy,
  rasterize,
  strokePath,
  TAU,
  toPixelArt,
} from './paint.js';

export const FOX_SIZE = { width: 60, height: 34 };
const FUR = '#ff7a2f';
const SHADED_FUR = '#c23f2e';
const CREAM = '#fff3df';
const DARK_FUR = '#5a1f3c';

interface Joint {
  x: number;
  y: number;
}

/** `swing` runs from -1 (paw behind) to 1 (paw in front). `lift` raises the paw, in pixels. */
function drawLeg(context: Context2D, color: string, top: Joint, swing: number, lift: number): void {
  const paw = { x: top.x + 10 * swing, y: 32.5 - lift - 5 * swing ** 2 };
  const knee = `${(top.x + paw.x) / 2 + (top.x < 30 ? -1 : 1) * (1 + lift / 2)} ${(top.y + paw.y) / 2 + 1}`;
  strokePath(context, DARK_FUR, 2, `M${knee}L${paw.x} ${paw.y}`);
  strokePath(context, color, 3.2, `M${top.x} ${top.y + 1}L${knee}`);
}

function drawTail(context: Context2D, hip: Joint, angle: number): void {
  for (let fraction = 0; fraction <= 1; fraction += 0.025) {
    const y = hip.y - 2 - 5 * fraction + 2.8 * fraction * Math.sin(angle - 4 * fraction);
    const radius = 0.7 + 3.9 * Math.sin(Math.PI * fraction ** 1.15);
    fillCircle(context, fraction > 0.76 ? CREAM : FUR, hip.x - 2 - 21 * fraction, y, radius);
  }
}

function drawHead(context: Context2D, { x, y }: Joint): void {
  context.translate(Math.round(x + 7), Math.round(y - 6));
  fillPath(context, SHADED_FUR, 'M0 -3L2 -10L4 -2Z');
  fillPath(context, FUR, 'M-5 -1L-4 -11L1 -4L4 -3L6 0L11 1L10 3L0 5L-6 3Z');
  fillPath(context, DARK_FUR, 'M-3 -3L-3.4 -8L-0.6 -4Z');
  fillPath(context, CREAM, 'M-4 2L2 1L10 2L8 4L3 5L0 10L-4 9Z');
  fillPath(context, '#1c0c26', 'M2 -2h2v2h-2ZM9 0h2v2h-2Z');
}

/**
 * Draws one frame of the fox's gallop, facing right. `phase` runs from 0 to 1 over the cycle. With
 * a `stride` of 0 the fox stands on the spot.
 */
function drawFox(phase: number, stride: number): ImageData {
  const angle = phase * TAU;
  const [stretch, rock] = [stride * Math.sin(angle), stride * Math.cos(angle)];
  const hip = { x: 27 - 1.5 * stretch, y: 20 - stretch + 1.2 * rock };
  const shoulder = { x: 39 + stretch, y: 20 - stretch - 1.2 * rock };
  const drawLegs = (context: Context2D, color: string, lag: number): void => {
    const swing = stride * Math.sin(angle - lag) + (1 - stride) * lag * 0.35;
    const lift = 4 * stride * Math.cos(angle - lag);
    drawLeg(context, color, hip, -swing, Math.max(0, -lift));
    drawLeg(context, color, shoulder, swing, Math.max(0, lift));
  };
  const spinePath = (drop: number): string =>
    `M${hip.x} ${hip.y + drop}Q33 ${18.5 + drop + stretch} ${shoulder.x} ${shoulder.y + drop}`;
  const drawing = rasterize(FOX_SIZE.width, FOX_SIZE.height, (context) => {
    drawLegs(context, SHADED_FUR, 0.7);
    drawTail(context, hip, angle);
    strokePath(context, SHADED_FUR, 7, spinePath(1));
    strokePath(context, FUR, 7, `${spinePath(-0.5)}l4 -3`);
    drawLegs(context, FUR, 0);
    drawHead(context, shoulder);
  });
  return toPixelArt(drawing, 0xffe9a8, 0.6);
}

const drawCycle = (stride: number): ImageData[] =>
  Array.from({ length: 8 }, (_, frame) => drawFox(frame / 8, stride));

export const foxRunning = lazy(() => drawCycle(1));
export const foxStanding = lazy(() => drawCycle(0));
/**
 * The index of the running frame in which the fox is fully stretched out. Jumps show this frame.
 */
export const LEAP_FRAME = 2;
