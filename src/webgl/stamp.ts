// A stamp that waits for the next draw, which is when the view, and so the window, is known.
import { packQuad } from '../effects/afterimage/shader-data.js';
import { copyAffine, createAffine, type MatrixLike } from '../math/affine.js';
import type { ColorTransform } from '../math/color-transform.js';
import type { ProgramSource } from './device.js';
import { frameOf, type Quads, quadProgram } from './quads.js';
import { handleOf, type TextureRegion } from './texture.js';

/** The colour transform works on straight levels and truncates, as it does on the CPU. */
export const stamps: ProgramSource = () =>
  quadProgram(`
vec4 shade(vec2 texel) {
  vec4 color = ghostColor(texel, vBounds, vec4(1), look());
  if (color.a < 0.5 / 255.0) discard;
  vec4 levels = round(255.0 * vec4(color.rgb / color.a, color.a));
  color = clamp((floor(levels * vShade / 256.0) + vOffsets) / 255.0, 0.0, 1.0);
  return vec4(color.rgb, 1) * color.a;
}`);

const UNCHANGED = [256, 256, 256, 256, 0, 0, 0, 0];

export class Stamp {
  /** The steps of fading between the stamp before and this one. */
  steps = 0;
  readonly #region = { texture: {} as WebGLTexture, x: 0, y: 0, width: 0, height: 0, flipY: false };
  readonly #matrix = createAffine();
  /** The multipliers in 256ths, then the offsets. */
  readonly #colors = new Int32Array(8);

  /** Copies its arguments, which the caller may reuse. */
  set(source: TextureRegion, matrix: MatrixLike, change: ColorTransform | null): void {
    const region = this.#region;
    region.texture = handleOf(source);
    region.x = source.x ?? 0;
    region.y = source.y ?? 0;
    region.width = source.width;
    region.height = source.height;
    region.flipY = source.flipY === true;
    copyAffine(this.#matrix, matrix);
    const colors = this.#colors;
    colors.set(UNCHANGED);
    if (!change) return;
    colors[0] = change.redMultiplier * 256;
    colors[1] = change.greenMultiplier * 256;
    colors[2] = change.blueMultiplier * 256;
    colors[3] = change.alphaMultiplier * 256;
    colors[4] = change.redOffset;
    colors[5] = change.greenOffset;
    colors[6] = change.blueOffset;
    colors[7] = change.alphaOffset;
  }

  /** Adds it to a batch for a window whose top left is at (left, top) in the world. */
  addTo(quads: Quads, left: number, top: number): void {
    const at = quads.add(this.#region);
    this.#matrix.tx -= left;
    this.#matrix.ty -= top;
    packQuad(quads.data, at, frameOf(this.#region), this.#matrix);
    quads.data.set(this.#colors, at + 12);
  }
}
