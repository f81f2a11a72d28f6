import { checkFinite, checkInstance } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { copySurface, type Surface } from '../../cpu/bitmap/surface.js';
import { feedWorkBytes } from './cpu/feed.js';
import { filterWorkBytes, type Picture } from './cpu/filter.js';
import { PictureAllocator } from './cpu/picture-allocator.js';
import { drawSignal, signalWorkBytes } from './cpu/signal.js';
import { drawTube, tubeWorkBytes } from './cpu/tube.js';
import { reserveWorkspace } from './cpu/workspace.js';
import { CrtFrame, createCrtView, FEED_SAMPLES } from './frame.js';
import { Crt } from './model.js';
import { planFrame } from './plan.js';

const view = createCrtView();
let planned: CrtFrame | undefined;

/**
 * Replaces the target's pixels with the source, stretched to fit, as `crt` shows it at `seconds`.
 * The target and the source may be the same bitmap. If the target is opaque, a translucent source
 * is drawn over black.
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

/** Draws a frame that was planned for the sizes of `from` and `to`. */
export function drawCrtFrame(to: Surface, from: Surface, frame: CrtFrame): void {
  const keepsAlpha = to.transparent && from.transparent;
  const { hasTube, sourceSize } = frame;
  const preparePictures = (
    pictures: PictureAllocator,
  ): { source: Picture; halo: Picture; scratch: Picture } => {
    const source = pictures.prepareSource(from, keepsAlpha, frame);
    const halo = hasTube && frame.glow > 0 ? pictures.blurHalo(source, frame) : source;
    // The scratch picture holds the signal for the tube, or a copy of the source if the source is
    // also the target.
    const scratch =
      hasTube || source === to ? pictures.allocate(source.width, source.height) : source;
    return { source, halo, scratch };
  };
  // The first run draws nothing, and only measures how much memory the pictures need.
  const dryRun = new PictureAllocator();
  preparePictures(dryRun);
  const workBytes = Math.max(
    filterWorkBytes(Math.max(from.width, FEED_SAMPLES), from.height),
    frame.hasFeed ? feedWorkBytes(frame.feedSize[1]) : 0,
    signalWorkBytes(frame),
    hasTube ? tubeWorkBytes(to, sourceSize[1]) : 0,
  );
  const work = reserveWorkspace(workBytes + dryRun.end);
  const { source, halo, scratch } = preparePictures(new PictureAllocator(work + workBytes, work));
  if (hasTube) {
    const isOpaque = drawSignal(scratch.address, source, keepsAlpha, frame, work);
    drawTube(to, scratch, halo, isOpaque, frame, work);
  } else {
    if (source === to) copySurface(scratch.address, from);
    drawSignal(to.address, scratch, keepsAlpha, frame, work);
  }
}
