import { scaleSize } from '../../src/bake/fit.js';
import { cssColor, rasterize } from '../art/paint.js';
import type { Font } from '../settings/link.js';
import { type Clip, createClip } from './clip.js';

const MAX_FONT_SIZE = 320;
const MAX_WIDTH = 1280;

/** Draws one line of text, with a transparent margin for glyphs that overhang. */
export function drawText(text: string, font: Font, color: number): Clip {
  const measuringContext = new OffscreenCanvas(1, 1).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  measuringContext.font = `bold ${MAX_FONT_SIZE}px ${font}`;
  const fullSize = {
    width: measuringContext.measureText(text).width + MAX_FONT_SIZE,
    height: 2 * MAX_FONT_SIZE,
  };
  const scale = Math.min(1, MAX_WIDTH / fullSize.width);
  const { width, height } = scaleSize(fullSize, scale);
  const frame = rasterize(width, height, (context) => {
    context.font = `bold ${MAX_FONT_SIZE * scale}px ${font}`;
    Object.assign(context, {
      fillStyle: cssColor(color),
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillText(text, width / 2, height / 2);
  });
  return createClip([frame]);
}
