import { packQuad } from '../effects/afterimage/shader-data.js';
import { RESIDUAL_OPTIONS, type ResidualOptions } from '../effects/residual/options.js';
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../effects/residual/shader.js';
import { ResidualWindow } from '../effects/residual/window.js';
import {
  concatAffine,
  createAffine,
  IDENTITY,
  type MatrixLike,
  setAffine,
} from '../math/affine.js';
import type { ColorTransform } from '../math/color-transform.js';
import { checkFinite, checkMatrix, refuse } from '../options/check.js';
import { resolveOptions } from '../options/resolve.js';
import type { Resolved } from '../options/spec.js';
import type { ProgramSource } from './device.js';
import { frameOf, isDrawable, Quads, quadProgram } from './quads.js';
import { Resource } from './resource.js';
import { Sheet } from './sheet.js';
import { Stamp, stamps } from './stamp.js';
import { beginDraw, COVER_GLSL, endDraw, type RenderTarget, targetOf } from './state.js';
import { checkRegion, type Format, type TextureRegion } from './texture.js';

/** Past this many stamps without a draw, they are carried out where the window last was. */
const MAX_WAITING = 2 ** 16;
const CLEAR = [0, 0, 0, 0];

const pass: ProgramSource = () => [
  COVER_GLSL,
  `uniform sampler2D uHeld;
uniform sampler2D uStamps;
uniform vec4 uSizes;
uniform vec4 uChange;
out vec4 result;
vec2 turned(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }
vec4 residualHeld(vec2 uv) { return textureLod(uHeld, turned(uv), 0.0); }
vec4 residualStamps(vec2 uv) { return textureLod(uStamps, turned(uv), 0.0); }
${RESIDUAL_STEP_GLSL}
void main() { result = residualStep(turned(gl_FragCoord.xy / uSizes.xy), uSizes, uChange); }`,
];

const show: ProgramSource = () =>
  quadProgram(`
uniform vec4 uFadeTo;
#define residualHeld ghostSample
${RESIDUAL_SHOW_GLSL}
vec4 shade(vec2 texel) { return residualColor(texel / uLook.xy, uLook, uFadeTo); }`);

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
    checkFinite('steps', steps);
    if (steps < 0) refuse('steps', 'a number from 0 up', steps, true);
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
    checkMatrix('matrix', matrix ?? IDENTITY);
    if (colorTransform && typeof colorTransform.redMultiplier !== 'number') {
      refuse('colorTransform', 'a ColorTransform', colorTransform);
    }
    if (!this.ready() || !isDrawable(matrix ?? IDENTITY)) return;
    if (this.#waitingCount === MAX_WAITING) {
      this.#catchUp();
      beginDraw(this.gl, targetOf(this.gl, null));
      endDraw(this.gl);
    }
    this.#waiting[this.#waitingCount] ??= new Stamp();
    const stamp = this.#waiting[this.#waitingCount];
    stamp.set(source, matrix ?? IDENTITY, colorTransform ?? null);
    stamp.steps = this.#steps;
    this.#steps = 0;
    this.#waitingCount++;
  }

  /** Removes everything. */
  clear(): void {
    this.ready();
    this.#forget();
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
    if (!this.#window.isEmpty && isDrawable(matrix)) this.#show(matrix, area);
    endDraw(gl);
  }

  /** @internal */
  protected create(): void {
    const { gl, device } = this;
    const sheet = (format?: Format): Sheet =>
      new Sheet(gl, this.own('Texture'), this.own('Framebuffer'), format);
    // In eight bits, premultiplied, a faint stamp would lose its hue.
    const hasHalfFloats =
      gl.getExtension('EXT_color_buffer_half_float') ?? gl.getExtension('EXT_color_buffer_float');
    this.#held = sheet();
    this.#next = sheet();
    this.#stamps = sheet(hasHalfFloats ? [gl.RGBA16F, gl.RGBA, gl.HALF_FLOAT] : undefined);
    this.#quads = new Quads(device, this.own('VertexArray'), this.own('Buffer'));
    this.#maxSide = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    for (const source of [stamps, pass, show]) device.program(source);
    this.#forget();
    this.#window.follow(IDENTITY, gl.drawingBufferWidth, gl.drawingBufferHeight, this.#maxSide);
  }

  #forget(): void {
    this.#window.clear();
    this.#waitingCount = 0;
  }

  /** Runs one pass for each tick that is waiting. */
  #catchUp(): void {
    const window = this.#window;
    for (let index = 0; index < this.#waitingCount; ) {
      window.step(this.#waiting[index].steps);
      index = this.#drawTick(index);
      this.#runPass(1);
    }
    window.step(this.#steps);
    if (this.#steps > 0 && !window.isEmpty) this.#runPass(0);
    this.#waitingCount = 0;
    this.#steps = 0;
  }

  /** Draws the stamps from `first` up to the next step, and returns where it stopped. */
  #drawTick(first: number): number {
    const { gl } = this;
    const { left, top, width, height } = this.#window;
    this.#stamps.resize(width, height);
    beginDraw(gl, this.#stamps);
    gl.clearBufferfv(gl.COLOR, 0, CLEAR);
    const { uLook } = this.#quads.begin(stamps, this.#stamps, 'normal');
    gl.uniform4f(uLook, 0, 0, 0, +this.options.smoothing);
    let index = first;
    do this.#waiting[index++].addTo(this.#quads, left, top);
    while (index < this.#waitingCount && this.#waiting[index].steps === 0);
    this.#quads.flush();
    return index;
  }

  #runPass(stampAlpha: number): void {
    const { gl, device } = this;
    const window = this.#window;
    const { handle, uniforms } = device.program(pass);
    const next = this.#next;
    next.resize(window.width, window.height);
    window.commit(stampAlpha);
    beginDraw(gl, next);
    gl.useProgram(handle);
    gl.uniform1i(uniforms.uStamps, 1);
    gl.uniform4fv(uniforms.uSizes, window.sizes);
    gl.uniform4fv(uniforms.uChange, window.change);
    device.bind(1, this.#stamps.texture);
    // Before the first pass nothing is held, and sampling an empty texture draws a warning.
    device.bind(0, (this.#held.width > 0 ? this.#held : this.#stamps).texture);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    this.#next = this.#held;
    this.#held = next;
  }

  #show(view: MatrixLike, target: RenderTarget): void {
    const { heldArea, look, fadeTo } = this.#window;
    const quads = this.#quads;
    const { uLook, uFadeTo } = quads.begin(show, target, this.options.blendMode);
    this.gl.uniform4fv(uLook, look);
    this.gl.uniform4fv(uFadeTo, fadeTo);
    concatAffine(placement, setAffine(placement, 1, 0, 0, 1, heldArea.x, heldArea.y), view);
    packQuad(quads.data, quads.add(this.#held), frameOf(this.#held), placement);
    quads.flush();
  }
}
