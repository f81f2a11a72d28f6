import { css, paint } from '../art/paint.js';
import type { Font } from '../settings/link.js';
import { type Clip, clipOf, scaledSize } from './clip.js';

const TALLEST = 320;
const WIDEST = 1280;

/** One line of text, with a clear margin for letters that overhang. */
export function drawText(text: string, font: Font, color: number): Clip {
  const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = `bold ${TALLEST}px ${font}`;
  const whole = { width: ruler.measureText(text).width + TALLEST, height: 2 * TALLEST };
  const scale = Math.min(1, WIDEST / whole.width);
  const { width, height } = scaledSize(whole, scale);
  const frame = paint(width, height, (pen) => {
    pen.font = `bold ${TALLEST * scale}px ${font}`;
    Object.assign(pen, { fillStyle: css(color), textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(text, width / 2, height / 2);
  });
  return clipOf([frame]);
}
