import { checkFinite, checkInstance } from '../../core/options/check.js';
import { type BitmapData, surfaceOf } from '../../cpu/bitmap/bitmap-data.js';
import { copySurface, type Surface } from '../../cpu/bitmap/surface.js';
import { kernels } from '../../cpu/wasm/kernels.js';
import { drawBezel } from './cpu/bezel.js';
import { feedWorkBytes } from './cpu/feed.js';
import { filterWorkBytes, type Picture } from './cpu/filter.js';
import { drawInterference } from './cpu/interference.js';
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

interface Pictures {
  readonly source: Picture;
  /** Holds the signal for the tube, or a copy of the source if the source is also the target. */
  readonly scratch: Picture;
  readonly halo: Picture;
  readonly reflection: Picture;
}

function workBytesFor(to: Surface, from: Surface, frame: CrtFrame): number {
  const bytes = Math.max(
    filterWorkBytes(Math.max(from.width, FEED_SAMPLES), from.height),
    frame.hasFeed ? feedWorkBytes(frame.feedSize[1]) : 0,
    signalWorkBytes(frame),
    frame.hasTube ? tubeWorkBytes(to.width, frame) : 0,
    frame.glow > 0 ? tubeWorkBytes(frame.halo.size[0], frame.haloGlass) : 0,
  );
  return (bytes + 15) & ~15;
}

function drawScreen(
  to: Surface,
  { source, scratch, halo, reflection }: Pictures,
  keepsAlpha: boolean,
  frame: CrtFrame,
  work: number,
): void {
  const isOpaque =
    scratch === source
      ? !keepsAlpha || !!kernels().crtIsOpaque(source.address, source.width * source.height * 4)
      : drawSignal(scratch.address, source, keepsAlpha, frame, work);
  drawInterference(scratch, frame, work);
  const [width, height] = frame.tubeSize;
  const stride = to.width * 4;
  const address = to.address + ((to.height - height) / 2) * stride + (to.width - width) * 2;
  drawTube({ address, width, height, stride }, scratch, halo, isOpaque, frame, work);
  if (frame.hasBezel) drawBezel(to, reflection, frame, work);
}

/** Draws a frame that was planned for the sizes of `from` and `to`. */
export function drawCrtFrame(to: Surface, from: Surface, frame: CrtFrame): void {
  const keepsAlpha = to.transparent && from.transparent;
  const changesSignal = frame.hasShift || frame.jitter + frame.noise > 0;
  // A picture that the frame does not need is left equal to the source.
  const preparePictures = (pictures: PictureAllocator): Pictures => {
    const source = pictures.prepareSource(from, keepsAlpha, frame);
    const needsScratch = frame.hasTube ? changesSignal : source === to;
    return {
      source,
      scratch: needsScratch ? pictures.allocate(source.width, source.height) : source,
      halo: frame.glow > 0 ? pictures.prepareHalo(source, keepsAlpha, frame) : source,
      reflection: frame.hasBezel ? pictures.prepareReflection(source, frame) : source,
    };
  };
  // The first run draws nothing, and only measures how much memory the pictures need.
  const dryRun = new PictureAllocator();
  preparePictures(dryRun);
  const workBytes = workBytesFor(to, from, frame);
  const work = reserveWorkspace(workBytes + dryRun.end);
  const pictures = preparePictures(new PictureAllocator(work + workBytes, work));
  if (frame.hasTube) drawScreen(to, pictures, keepsAlpha, frame, work);
  else {
    if (pictures.source === to) copySurface(pictures.scratch.address, from);
    drawSignal(to.address, pictures.scratch, keepsAlpha, frame, work);
  }
}
