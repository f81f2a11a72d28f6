import { checkFinite, checkInstance } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { copySurface, type Surface } from '../../cpu/bitmap/surface.js';
import { drawSignal, signalWorkBytes } from './cpu/signal.js';
import { drawTube, tubeWorkBytes } from './cpu/tube.js';
import { reserveWorkspace } from './cpu/workspace.js';
import { CrtFrame, createCrtView } from './frame.js';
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
  const { hasTube } = frame;
  // A bitmap of the source's size: the tube's signal, or a copy of a source that is the target.
  const spareBytes = hasTube || to === from ? from.width * from.height * 4 : 0;
  const workBytes = Math.max(signalWorkBytes(frame), hasTube ? tubeWorkBytes(frame, to, from) : 0);
  const work = reserveWorkspace(workBytes + spareBytes);
  const spare = work + workBytes;
  if (hasTube) {
    const isOpaque = drawSignal(spare, from, from.address, keepsAlpha, frame, work);
    drawTube(to, spare, isOpaque, from, frame, work);
  } else {
    if (to === from) copySurface(spare, from);
    drawSignal(to.address, from, to === from ? spare : from.address, keepsAlpha, frame, work);
  }
}
