import { crisp, disc, fill, once, type Pen, paint, stroke, TURN } from './paint.js';

export const FOX_SIZE = { width: 60, height: 34 };
const FUR = '#ff7a2f';
const SHADE = '#c23f2e';
const CREAM = '#fff3df';
const SOCK = '#5a1f3c';

interface Joint {
  x: number;
  y: number;
}

/** `swing` is from -1, trailing, to 1, reaching. `lift` raises the paw. */
function drawLeg(pen: Pen, color: string, top: Joint, swing: number, lift: number): void {
  const paw = { x: top.x + 10 * swing, y: 32.5 - lift - 5 * swing ** 2 };
  const knee = `${(top.x + paw.x) / 2 + (top.x < 30 ? -1 : 1) * (1 + lift / 2)} ${(top.y + paw.y) / 2 + 1}`;
  stroke(pen, SOCK, 2, `M${knee}L${paw.x} ${paw.y}`);
  stroke(pen, color, 3.2, `M${top.x} ${top.y + 1}L${knee}`);
}

function drawTail(pen: Pen, hip: Joint, angle: number): void {
  for (let share = 0; share <= 1; share += 0.025) {
    const y = hip.y - 2 - 5 * share + 2.8 * share * Math.sin(angle - 4 * share);
    const radius = 0.7 + 3.9 * Math.sin(Math.PI * share ** 1.15);
    disc(pen, share > 0.76 ? CREAM : FUR, hip.x - 2 - 21 * share, y, radius);
  }
}

function drawHead(pen: Pen, { x, y }: Joint): void {
  pen.translate(Math.round(x + 7), Math.round(y - 6));
  fill(pen, SHADE, 'M0 -3L2 -10L4 -2Z');
  fill(pen, FUR, 'M-5 -1L-4 -11L1 -4L4 -3L6 0L11 1L10 3L0 5L-6 3Z');
  fill(pen, SOCK, 'M-3 -3L-3.4 -8L-0.6 -4Z');
  fill(pen, CREAM, 'M-4 2L2 1L10 2L8 4L3 5L0 10L-4 9Z');
  fill(pen, '#1c0c26', 'M2 -2h2v2h-2ZM9 0h2v2h-2Z');
}

/** One moment of a gallop, facing right. With a `stride` of 0 the fox stands. */
function drawFox(phase: number, stride: number): ImageData {
  const angle = phase * TURN;
  const [stretch, rock] = [stride * Math.sin(angle), stride * Math.cos(angle)];
  const hip = { x: 27 - 1.5 * stretch, y: 20 - stretch + 1.2 * rock };
  const shoulder = { x: 39 + stretch, y: 20 - stretch - 1.2 * rock };
  const legs = (pen: Pen, color: string, lag: number): void => {
    const swing = stride * Math.sin(angle - lag) + (1 - stride) * lag * 0.35;
    const lift = 4 * stride * Math.cos(angle - lag);
    drawLeg(pen, color, hip, -swing, Math.max(0, -lift));
    drawLeg(pen, color, shoulder, swing, Math.max(0, lift));
  };
  const spine = (drop: number): string =>
    `M${hip.x} ${hip.y + drop}Q33 ${18.5 + drop + stretch} ${shoulder.x} ${shoulder.y + drop}`;
  const drawing = paint(FOX_SIZE.width, FOX_SIZE.height, (pen) => {
    legs(pen, SHADE, 0.7);
    drawTail(pen, hip, angle);
    stroke(pen, SHADE, 7, spine(1));
    stroke(pen, FUR, 7, `${spine(-0.5)}l4 -3`);
    legs(pen, FUR, 0);
    drawHead(pen, shoulder);
  });
  return crisp(drawing, 0xffe9a8, 0.6);
}

const cycle = (stride: number): ImageData[] =>
  Array.from({ length: 8 }, (_, frame) => drawFox(frame / 8, stride));

export const foxRunning = once(() => cycle(1));
export const foxStanding = once(() => cycle(0));
/** The frame of the gallop that is at full stretch. */
export const LEAP = 2;
