// Refuses a morph that cannot fit in a sprite sheet, before its frames are drawn. A sheet holds
// trimmed frames, whose sizes are known only by drawing them, so a few are drawn as a sample. The
// estimate leans low, and the sheet's writer makes the exact check.
import { formatSize, visibleArea } from '../../../bake/raster.js';
import { MAX_PIXELS } from '../../../core/math/pixels.js';
import { drawMorph, Matrix, type Morph, type PointLike, type Size } from '../../../index.js';
import { Canvas } from '../canvas.js';
import { OptionError } from '../option-error.js';
import { outputHasExtension, type Settings } from '../settings.js';

const SAMPLES_PER_TRANSITION = 6;
/** The estimate must exceed the limit by this factor, which allows for its error. */
const MARGIN = 1.1;

interface SheetPlan {
  morphs: Morph[];
  size: Size;
  origin: PointLike;
  framesPerTransition: number;
}

export function checkSheetSize(settings: Settings, plan: SheetPlan): void {
  const { morphs, size, origin, framesPerTransition } = plan;
  const mostPixels = morphs.length * framesPerTransition * size.width * size.height;
  const isWholeSheet = outputHasExtension('.json', settings) && !settings.frames;
  if (!isWholeSheet || mostPixels <= MAX_PIXELS) return;
  const canvas = new Canvas(size, 'transparent');
  const view = new Matrix(1, 0, 0, 1, origin.x, origin.y);
  // A sheet stores a repeated frame once, so samples with the same bounds are counted once.
  const areas = new Map<string, number>();
  for (const morph of morphs) {
    for (let i = 0; i < SAMPLES_PER_TRANSITION; i++) {
      drawMorph(canvas.clear(), morph, (i + 0.5) / SAMPLES_PER_TRANSITION, view);
      const area = visibleArea(canvas.bitmap.toPixels());
      if (area) areas.set(JSON.stringify(area), area.width * area.height);
    }
  }
  canvas.bitmap.dispose();
  const sampled = [...areas.values()].reduce((sum, area) => sum + area, 0);
  const estimate = (sampled * framesPerTransition) / SAMPLES_PER_TRANSITION;
  if (estimate <= MARGIN * MAX_PIXELS) return;
  throw new OptionError(
    `${settings.output}: too large for a sheet: its frames of ${formatSize(size)} would take about ${(estimate / MAX_PIXELS).toFixed(1)} times the limit of 2^27 pixels. Lower "size", "fps" or "duration".`,
  );
}
