import { clipBox, createBox, setBox } from '../../../core/math/box.js';
import { allocate, free } from '../../wasm/heap.js';
import { clipToSurface, runTransfer, type Transfer } from '../clip.js';
import type { Surface } from '../surface.js';
import { BoxBlurFilter, blurAxis, blurScratchBytes, growByBlur } from './box-blur.js';
import { readArea, writeKernel } from './buffers.js';

/** The area that is copied into the buffers and blurred, in the source's coordinates. */
const workArea = createBox();

/**
 * Sets `workArea` to the output area plus the pixels around it that can affect the result. The area
 * is clipped to an opaque source, or to the bounding box of a transparent source and the
 * destination.
 */
function measureWorkArea(
  dest: Surface,
  source: Surface,
  output: Transfer,
  filter: BlurFilter,
): void {
  const { left, top, right, bottom, dx, dy } = output;
  growByBlur(setBox(workArea, left, top, right, bottom), filter);
  if (!source.transparent) {
    clipBox(workArea, 0, 0, source.width, source.height);
    return;
  }
  const lastX = Math.max(source.width, dest.width - dx);
  const lastY = Math.max(source.height, dest.height - dy);
  clipBox(workArea, Math.min(0, 0 - dx), Math.min(0, 0 - dy), lastX, lastY);
}

/** A box blur. Mirrors `flash.filters.BlurFilter`. */
export class BlurFilter extends BoxBlurFilter {
  constructor(blurX = 4, blurY = 4, quality = 1) {
    super(blurX, blurY, quality);
  }

  /** Returns a new filter with the same settings. */
  clone(): BlurFilter {
    return new BlurFilter(this.blurX, this.blurY, this.quality);
  }

  /**
   * @internal A transparent source is clear beyond its edges. An opaque source repeats its edge
   * pixels, and the blur does not spread past them.
   */
  render(dest: Surface, source: Surface, output: Transfer): void {
    const { transparent } = source;
    if (!transparent && !clipToSurface(output, source, 0, 0)) return;
    const { left, top, right, bottom } = output;
    measureWorkArea(dest, source, output, this);

    const width = workArea.right - workArea.left;
    const height = workArea.bottom - workArea.top;
    const stride = Math.ceil(width / 4) * 16;
    const bytes = stride * height;
    const block = allocate(2 * bytes + blurScratchBytes(stride));
    const buffer = { address: block.address, width: stride / 4, height, transparent };
    readArea(buffer, source, workArea.left, workArea.top);
    const buffers = {
      current: block.address,
      spare: block.address + bytes,
      scratch: block.address + 2 * bytes,
      stride,
      width,
      height,
      repeatsEdges: !transparent,
    };
    blurAxis(buffers, 'x', this);
    blurAxis(buffers, 'y', this);

    buffer.address = buffers.current;
    const { left: x, top: y } = workArea;
    setBox(output, left - x, top - y, right - x, bottom - y);
    output.dx += x;
    output.dy += y;
    runTransfer(writeKernel(dest), dest, buffer, output);
    free(block);
  }
}
