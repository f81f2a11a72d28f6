import { scaleSize, scaleToFit, square } from '../../src/bake/fit.js';
import { wrapText } from '../../src/bake/wrap-text.js';
import { type Context2D, cssColor, rasterize } from '../art/paint.js';
import type { Font } from '../settings/link.js';
import { type Clip, createClip } from './clip.js';

const MAX_FONT_SIZE = 320;
const MAX_SIZE = square(1280);
const MAX_COLUMNS = 24;
/** The distance between lines, as a multiple of the font's size. */
const LINE_HEIGHT = 1.2;

/** Draws centred lines of text, with a transparent margin for glyphs that overhang. */
export function drawText(text: string, font: Font, color: number): Clip {
  const lines = wrapText(text, MAX_COLUMNS);
  const measuringContext = new OffscreenCanvas(1, 1).getContext('2d') as Context2D;
  measuringContext.font = `bold ${MAX_FONT_SIZE}px ${font}`;
  const widths = lines.map((line) => measuringContext.measureText(line).width);
  const fullSize = {
    width: Math.max(...widths) + MAX_FONT_SIZE,
    height: (2 + LINE_HEIGHT * (lines.length - 1)) * MAX_FONT_SIZE,
  };
  const scale = Math.min(1, scaleToFit(fullSize, MAX_SIZE));
  const [{ width, height }, fontSize] = [scaleSize(fullSize, scale), MAX_FONT_SIZE * scale];
  const frame = rasterize(width, height, (context) => {
    context.font = `bold ${fontSize}px ${font}`;
    Object.assign(context, {
      fillStyle: cssColor(color),
      textAlign: 'center',
      textBaseline: 'middle',
    });
    for (const [i, line] of lines.entries())
      context.fillText(line, width / 2, (1 + LINE_HEIGHT * i) * fontSize);
  });
  return createClip([frame]);
}
