// A stroke is normally outlined in its shape's coordinates, so its thickness scales with the shape.
// Pixel hinting and the other scale modes depend on the target's pixels, so such a stroke is moved
// into those pixels first.
import { determinant, type MatrixLike } from '../../core/math/affine.js';
import type { LineScaleMode } from './line-style.js';
import { COMMAND_LENGTH, CURVE, Path } from './path.js';

let sharedPath: Path | undefined;

/** Returns the factor by which `matrix` multiplies the thickness of a line. */
function thicknessScale(scaleMode: LineScaleMode, matrix: MatrixLike): number {
  const { a, b, c, d } = matrix;
  if (scaleMode === 'horizontal') return Math.sqrt(a * a + b * b);
  if (scaleMode === 'vertical') return Math.sqrt(c * c + d * d);
  return scaleMode === 'none' ? 1 : Math.sqrt(Math.abs(determinant(matrix)));
}

/** Returns a stroke's geometry in the target's pixels. The next call overwrites the result. */
export function toPixelStroke(stroke: Path, matrix: MatrixLike): Path {
  const { a, b, c, d, tx, ty } = matrix;
  const { pixelHinting, scaleMode } = stroke.line;
  const thickness = Math.max(1, (stroke.thickness ?? 0) * thicknessScale(scaleMode, matrix));
  sharedPath ??= new Path();
  sharedPath.thickness = pixelHinting ? Math.round(thickness) : thickness;
  sharedPath.commands.length = 0;
  Object.assign(sharedPath.line, stroke.line);
  // As with any other stroke, a shape that is scaled to nothing shows nothing.
  if (determinant(matrix) === 0) return sharedPath;
  // A line of an odd thickness covers whole pixels if it runs through their centres.
  const shift = pixelHinting ? (sharedPath.thickness % 2) / 2 : 0;
  const { values, length } = stroke.commands;
  for (let at = 0; at < length; at += COMMAND_LENGTH) {
    const next = at + COMMAND_LENGTH;
    // Snapping the points between two curves would make a circle uneven.
    const isInsideCurve = values[at] === CURVE && next < length && values[next] === CURVE;
    const snaps = pixelHinting && !isInsideCurve;
    const x = a * values[at + 4] + c * values[at + 5] + tx;
    const y = b * values[at + 4] + d * values[at + 5] + ty;
    sharedPath.add(
      values[at],
      a * values[at + 2] + c * values[at + 3] + tx + shift,
      b * values[at + 2] + d * values[at + 3] + ty + shift,
      (snaps ? Math.round(x) : x) + shift,
      (snaps ? Math.round(y) : y) + shift,
    );
  }
  return sharedPath;
}
