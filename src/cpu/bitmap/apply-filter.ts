// Implements `applyFilter` and `generateFilterRect` of `BitmapData`.
import { createBox } from '../../core/math/box.js';
import type { PointLike } from '../../core/math/point.js';
import { Rectangle, type RectangleLike } from '../../core/math/rectangle.js';
import { throwInvalid } from '../../core/options/check.js';
import { kernels } from '../wasm/kernels.js';
import { views } from '../wasm/memory.js';
import { blur, growByBlur } from './blur.js';
import {
  clipTransfer,
  createTransfer,
  roundRectangle,
  runOverlapSafeTransfer,
  setTransfer,
} from './clip.js';
import { type BitmapFilter, BlurFilter, ColorMatrixFilter } from './filters.js';
import { reserveStrip } from './strip.js';
import { forcedAlphaBits, type Surface } from './surface.js';

const area = createBox();
const transfer = createTransfer();

function checkFilter(filter: BitmapFilter): void {
  if (!(filter instanceof BlurFilter || filter instanceof ColorMatrixFilter)) {
    throwInvalid('filter', 'a BlurFilter or a ColorMatrixFilter', filter);
  }
}

export function filterRect(sourceRect: RectangleLike, filter: BitmapFilter): Rectangle {
  checkFilter(filter);
  roundRectangle(area, 'sourceRect', sourceRect);
  if (filter instanceof BlurFilter) growByBlur(area, filter);
  return new Rectangle(area.left, area.top, area.right - area.left, area.bottom - area.top);
}

export function applyFilter(
  dest: Surface,
  source: Surface,
  sourceRect: RectangleLike,
  destPoint: PointLike,
  filter: BitmapFilter,
): void {
  checkFilter(filter);
  if (filter instanceof BlurFilter) {
    blur(dest, source, setTransfer(transfer, sourceRect, destPoint), filter);
  } else if (clipTransfer(transfer, dest, source, sourceRect, destPoint)) {
    const matrix = reserveStrip();
    filter.copyMatrixTo(views().floats, matrix >>> 2);
    runOverlapSafeTransfer(
      kernels().colorMatrix,
      dest,
      source,
      transfer,
      matrix,
      forcedAlphaBits(dest),
    );
  }
}
