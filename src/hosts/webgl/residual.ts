import {
  concatAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  setAffine,
} from '../../core/math/affine.js';
import type { ColorTransform } from '../../core/math/color-transform.js';
import { isDrawable } from '../../core/math/sampling.js';
import { putVector } from '../../core/math/vectors.js';
import { checkAmount, checkMatrix, refuse } from '../../core/options/check.js';
import { resolveOptions } from '../../core/options/resolve.js';
import type { Resolved } from '../../core/options/spec.js';
import { packQuad } from '../../effects/afterimage/shader-data.js';
import { RESIDUAL_OPTIONS, type ResidualOptions } from '../../effects/residual/options.js';
import { LOOK, ResidualWindow } from '../../effects/residual/window.js';
import { values } from '../../gpu/values.js';
import type { Gl } from './device.js';
import { createQuads, frameOf, instances, QUAD_VECTORS, type Quads } from './quads.js';
import { Resource } from './resource.js';
import { SHOW, SOURCE, STAMPS, STEP } from './shaders.js';
import { beginDraw, endDraw, type RenderTarget, targetOf } from './state.js';
import { checkRegion, handleOf, type TextureRegion, upload } from './texture.js';

/** Past this many stamps without a draw, they are carried out where the window last was. */
const MAX_WAITING = 2 ** 16;
const CLEAR = [0, 0, 0, 0];

/** A stamp waits for the next draw, which is when the view, and so the window, is known. */
interface Stamp {
  texture: WebGLTexture;
  flipY?: boolean;
  /** The steps of fading between the stamp before and this one. */
  steps: number;
  /** In double precision, as it is placed in the world and not yet in the window. */
  readonly quad: Float64Array;
}

/** A texture that is drawn into: at once a `RenderTarget` and a `TextureRegion`. */
interface Sheet {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly flipY: true;
  width: number;
  height: number;
}

/** Starts drawing on a sheet of the window's size. A change of size empties it. */
function beginSheet(
  gl: Gl,
  sheet: Sheet,
  { width, height }: ResidualWindow,
  hasHalfFloats?: boolean,
): void {
  const isResized = width !== sheet.width || height !== sheet.height;
  sheet.width = width;
  sheet.height = height;
  beginDraw(gl, sheet);
  if (!isResized) return;
  if (hasHalfFloats)
    upload(gl, sheet.texture, width, height, null, gl.RGBA16F, gl.RGBA, gl.HALF_FLOAT);
  else upload(gl, sheet.texture, width, height, null);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, sheet.texture, 0);
}

const placement = createAffine();

/**
 * A `ResidualSurface` on the GPU: a sheet, fixed in the world, on which stamps fade away. It keeps
 * what lies in and near the view. Each tick, call `step` and then `stamp`; each frame, `draw`.
 */
export class ResidualRenderer extends Resource {
  /** The options, with defaults filled in. */
  readonly options: Resolved<ResidualOptions, typeof RESIDUAL_OPTIONS>;
  readonly #window: ResidualWindow;
  readonly #waiting: Stamp[] = [];
  #waitingCount = 0;
  /** Steps since the last stamp. */
  #steps = 0;
  #maxSide = 0;
  #hasHalfFloats = false;
  #quads!: Quads;
  #held!: Sheet;
  #next!: Sheet;
  #stamps!: Sheet;

  /** Takes the options of `ResidualSurface`. */
  constructor(gl: WebGL2RenderingContext, options: ResidualOptions = {}) {
    const settings = resolveOptions('ResidualRenderer', RESIDUAL_OPTIONS, options);
    super(gl);
    this.options = settings;
    this.#window = new ResidualWindow(settings);
    this.ready();
  }

  /** Fades everything by one step, or by `steps`, whose fractions carry over to the next call. */
  step(steps = 1): void {
    checkAmount('steps', steps);
    if (this.ready()) this.#steps = Math.min(this.#steps + steps, this.options.count + 1);
  }

  /**
   * Draws a source over what the surface holds. `matrix` maps it to the world. Its texture is read
   * at the next `draw`, so leave it as it is until then.
   */
  stamp(
    source: TextureRegion,
    matrix?: MatrixLike | null,
    colorTransform?: ColorTransform | null,
  ): void {
    checkRegion('source', source);
    matrix ??= IDENTITY;
    checkMatrix('matrix', matrix);
    if (colorTransform && typeof colorTransform.redMultiplier !== 'number') {
      refuse('colorTransform', 'a ColorTransform', colorTransform);
    }
    if (!this.ready() || !isDrawable(matrix)) return;
    if (this.#waitingCount === MAX_WAITING) {
      this.#catchUp();
      beginDraw(this.gl, targetOf(this.gl, null));
      endDraw(this.gl);
    }
    this.#waiting[this.#waitingCount] ??= { quad: new Float64Array(QUAD_VECTORS * 4) } as Stamp;
    const stamp = this.#waiting[this.#waitingCount];
    const {
      redMultiplier = 1,
      greenMultiplier = 1,
      blueMultiplier = 1,
      alphaMultiplier = 1,
      redOffset = 0,
      greenOffset = 0,
      blueOffset = 0,
      alphaOffset = 0,
    } = colorTransform ?? {};
    packQuad(stamp.quad, 0, frameOf(source), matrix);
    putVector(stamp.quad, 3, redMultiplier, greenMultiplier, blueMultiplier, alphaMultiplier);
    putVector(stamp.quad, 4, redOffset, greenOffset, blueOffset, alphaOffset);
    stamp.texture = handleOf(source);
    stamp.flipY = source.flipY;
    stamp.steps = this.#steps;
    this.#steps = 0;
    this.#waitingCount++;
  }

  /** Removes everything. */
  clear(): void {
    this.ready();
    this.#window.clear();
    this.#waitingCount = 0;
  }

  /**
   * Draws the surface over what the target holds. `view` maps the world to the target's pixels, from
   * its top left, and decides which part of the world is kept.
   */
  draw(view?: MatrixLike | null, target?: RenderTarget | null): void {
    const { gl } = this;
    const area = targetOf(gl, target);
    const matrix = view ?? IDENTITY;
    checkMatrix('view', matrix);
    if (!this.ready()) return;
    this.#window.follow(matrix, area.width, area.height, this.#maxSide);
    this.#catchUp();
    beginDraw(gl, area);
    if (!this.#window.isEmpty && isDrawable(matrix)) {
      const { tx, ty } = this.#window.heldArea;
      values.set(this.#window.values);
      concatAffine(placement, setAffine(placement, 1, 0, 0, 1, tx, ty), matrix);
      this.#quads.begin(SHOW, this.options.blendMode);
      packQuad(instances, this.#quads.addQuad(this.#held), frameOf(this.#held), placement);
      this.#quads.flush();
    }
    endDraw(gl);
  }

  /** @internal */
  protected build(): void {
    const { gl, device } = this;
    const sheet = (): Sheet => ({
      texture: this.own('Texture'),
      framebuffer: this.own('Framebuffer'),
      flipY: true,
      width: 0,
      height: 0,
    });
    // In eight bits, premultiplied, a faint stamp would lose its hue.
    this.#hasHalfFloats = !!(
      gl.getExtension('EXT_color_buffer_half_float') ?? gl.getExtension('EXT_color_buffer_float')
    );
    this.#held = sheet();
    this.#next = sheet();
    this.#stamps = sheet();
    this.#quads = createQuads(gl, device, this.own('VertexArray'), this.own('Buffer'));
    this.#maxSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    for (const program of [STAMPS, STEP, SHOW]) device.prepare(program);
    this.clear();
    this.#window.follow(IDENTITY, gl.drawingBufferWidth, gl.drawingBufferHeight, this.#maxSide);
  }

  /** Runs one pass for each tick that is waiting. */
  #catchUp(): void {
    const { gl } = this;
    const window = this.#window;
    for (let index = 0; index < this.#waitingCount; ) {
      window.step(this.#waiting[index].steps);
      beginSheet(gl, this.#stamps, window, this.#hasHalfFloats);
      gl.clearBufferfv(gl.COLOR, 0, CLEAR);
      putVector(values, LOOK, 0, 0, 0, +this.options.smoothing);
      this.#quads.begin(STAMPS, 'normal');
      do {
        const stamp = this.#waiting[index++];
        stamp.quad[4] -= window.left;
        stamp.quad[5] -= window.top;
        instances.set(stamp.quad, this.#quads.addQuad(stamp) * 4);
      } while (index < this.#waitingCount && this.#waiting[index].steps === 0);
      this.#quads.flush();
      this.#runPass(1);
    }
    window.step(this.#steps);
    if (this.#steps > 0 && !window.isEmpty) this.#runPass(0);
    this.#waitingCount = 0;
    this.#steps = 0;
  }

  #runPass(stampAlpha: number): void {
    const { gl } = this;
    const next = this.#next;
    // Before the first pass nothing is held, and sampling an empty texture draws a warning.
    const held = this.#held.width > 0 ? this.#held : this.#stamps;
    this.#window.commit(stampAlpha);
    values.set(this.#window.values);
    putVector(values, SOURCE, 1, 1);
    beginSheet(gl, next, this.#window);
    this.device.useProgram(STEP, [held.texture, this.#stamps.texture]);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    this.#next = this.#held;
    this.#held = next;
  }
}
