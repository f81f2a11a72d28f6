import { checkFinite, checkInstance } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { copySurface, type Surface } from '../../cpu/bitmap/surface.js';
import { feedWorkBytes } from './cpu/feed.js';
import { filterWorkBytes, type Picture } from './cpu/filter.js';
import { Pictures } from './cpu/pictures.js';
import { drawSignal, signalWorkBytes } from './cpu/signal.js';
import { drawTube, tubeWorkBytes } from './cpu/tube.js';
import { reserveWorkspace } from './cpu/workspace.js';
import { CrtFrame, createCrtView, FEED_SAMPLES } from './frame.js';
import { Crt } from './model.js';
import { planFrame } from './plan.js';

const view = createCrtView();
let planned: CrtFrame | undefined;

/**
 * Replaces the target's pixels with the source, stretched to fit, as `crt` shows it at a time.
 * The two may be the same bitmap. On an opaque target, a translucent source lands on black.
 */
export function drawCrt(target: BitmapData, source: BitmapData, crt: Crt, seconds: number): void {
  const to = surfaceOf(target, 'target');
  const from = surfaceOf(source, 'source');
  checkInstance('crt', crt, Crt, 'a Crt');
  checkFinite('seconds', seconds);
  view.sourceWidth = from.width;
  view.sourceHeight = from.height;
  view.width = to.width;
  view.height = to.height;
  planned ??= new CrtFrame();
  drawCrtFrame(to, from, planFrame(planned, crt, seconds, view));
}

/** Draws a frame that was planned for the sizes of these two. */
export function drawCrtFrame(to: Surface, from: Surface, frame: CrtFrame): void {
  const keepsAlpha = to.transparent && from.transparent;
  const { hasTube, sourceSize } = frame;
  const layOut = (pictures: Pictures): { source: Picture; halo: Picture; spare: Picture } => {
    const source = pictures.intake(from, keepsAlpha, frame);
    const halo = hasTube && frame.glow > 0 ? pictures.halo(source, frame) : source;
    // The tube's signal, or a copy of a source that is the target.
    const spare = hasTube || source === to ? pictures.take(source.width, source.height) : source;
    return { source, halo, spare };
  };
  const measure = new Pictures();
  layOut(measure);
  const workBytes = Math.max(
    filterWorkBytes(Math.max(from.width, FEED_SAMPLES), from.height),
    frame.hasFeed ? feedWorkBytes(frame.feedSize[1]) : 0,
    signalWorkBytes(frame),
    hasTube ? tubeWorkBytes(to, sourceSize[1]) : 0,
  );
  const work = reserveWorkspace(workBytes + measure.end);
  const { source, halo, spare } = layOut(new Pictures(work + workBytes, work));
  if (hasTube) {
    const isOpaque = drawSignal(spare.address, source, keepsAlpha, frame, work);
    drawTube(to, spare, halo, isOpaque, frame, work);
  } else {
    if (source === to) copySurface(spare.address, from);
    drawSignal(to.address, spare, keepsAlpha, frame, work);
  }
}
