// Draws a trail's ghosts, one call for each run of them that shares an atlas. Each ghost is four
// vertices and not an instance, because WebGL cannot start a draw from a later instance.
import {
  Buffer,
  BufferUsage,
  Geometry,
  type Renderer,
  type Texture,
  type TextureSource,
} from 'pixi.js';
import type { Afterimage } from '../effects/afterimage/model.js';
import { GHOST_FRAGMENT_GLSL, GHOST_VERTEX_GLSL } from '../effects/afterimage/shader.js';
import { GHOST_FLOATS, packGhost, packGhostLook } from '../effects/afterimage/shader-data.js';
import { GHOST_WGSL } from '../effects/afterimage/shader-wgsl.js';
import { createAffine, setAffine } from '../math/affine.js';
import { Pass } from './pass.js';
import { type Program, toClip, withMain } from './program.js';

const ATTRIBUTES = ['aAxes', 'aOrigins', 'aTexelAxes', 'aShade'];
const CORNERS = [0, 0, 1, 0, 0, 1, 1, 1];
const TRIANGLES = [0, 1, 2, 2, 1, 3];
const QUAD_FLOATS = 4 * GHOST_FLOATS;

/** `uHost[2]` is the look. `uHost[3]` has 1 in x to round corners, and in y for straight alpha. */
function ghostProgram(): Program {
  const corner = 'ghostPosition(aPosition, aAxes, aOrigins)';
  // PixiJS rounds in clip space, so which way a half goes depends on the target.
  const rounded = `floor(${corner} * sign(uHost[0].xy) + 0.5) * sign(uHost[0].xy)`;
  return withMain(
    {
      attributes: ATTRIBUTES,
      samplers: { ghostSample: 'tap(uv) * mix(vec4(1.0), vec4(tap(uv).aaa, 1.0), uHost[3].y)' },
      glsl: [GHOST_VERTEX_GLSL, GHOST_FRAGMENT_GLSL],
      wgsl: GHOST_WGSL,
    },
    toClip(`mix(${corner}, ${rounded}, uHost[3].x)`),
    {
      vTexel: 'ghostTexel(aPosition, aTexelAxes, aOrigins).xyxy',
      vBounds: 'ghostBounds(aTexelAxes, aOrigins)',
      vShade: 'aShade',
    },
    'ghostColor(vTexel.xy, vBounds, vShade, uHost[2]) * uHost[1]',
  );
}

const region = { width: 0, height: 0, texels: createAffine() };

/** The region is reused. A texture's `uvs` hold the turn of a rotated frame. */
function regionOf({ trim, orig, uvs, source }: Texture): typeof region {
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  const { pixelWidth: across, pixelHeight: down } = source;
  region.width = (trim ?? orig).width;
  region.height = (trim ?? orig).height;
  setAffine(
    region.texels,
    (x1 - x0) * across,
    (y1 - y0) * down,
    (x3 - x0) * across,
    (y3 - y0) * down,
    x0 * across,
    y0 * down,
  );
  return region;
}

export class GhostBatch {
  readonly pass = new Pass(ghostProgram());
  readonly #look = this.pass.uniforms.host.subarray(8, 12);
  readonly #vertices: Float32Array;
  readonly #buffer: Buffer;
  readonly #geometry: Geometry;
  readonly #sources: (TextureSource | null)[];

  constructor(capacity: number) {
    this.#sources = Array(capacity).fill(null);
    this.#vertices = new Float32Array(capacity * QUAD_FLOATS);
    this.#buffer = new Buffer({
      data: this.#vertices,
      usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    });
    this.#geometry = new Geometry({
      attributes: {
        aPosition: {
          buffer: Float32Array.from(this.#sources.flatMap(() => CORNERS)),
          format: 'float32x2',
        },
      },
      indexBuffer: Uint16Array.from(
        this.#sources.flatMap((_, quad) => TRIANGLES.map((i) => 4 * quad + i)),
      ),
    });
    for (const [i, name] of ATTRIBUTES.entries()) {
      this.#geometry.addAttribute(name, {
        buffer: this.#buffer,
        format: 'float32x4',
        stride: 4 * GHOST_FLOATS,
        offset: 16 * i,
      });
    }
  }

  /** Draws where the pass has been placed. */
  draw(renderer: Renderer, trail: Afterimage<Texture>, seconds: number, rounds: boolean): void {
    const count = this.#pack(trail, seconds);
    if (count === 0) return;
    const { pass } = this;
    this.#buffer.update(count * QUAD_FLOATS * 4);
    pass.uniforms.host[12] = rounds ? 1 : 0;
    for (let first = 0, end = 0; first < count; first = end) {
      const source = this.#sources[first] as TextureSource;
      while (end < count && this.#sources[end] === source) end++;
      packGhostLook(this.#look, source.pixelWidth, source.pixelHeight, trail.options);
      pass.uniforms.host[13] = source.alphaMode === 'no-premultiply-alpha' ? 1 : 0;
      pass.bind(0, source);
      pass.draw(renderer, this.#geometry, first * 6, (end - first) * 6);
    }
    this.#sources.fill(null);
  }

  destroy(): void {
    this.pass.destroy();
    this.#geometry.destroy(true);
  }

  #pack(trail: Afterimage<Texture>, seconds: number): number {
    let count = 0;
    for (let index = 0; index < trail.length; index++) {
      const ghost = trail.ghostAt(index, seconds);
      const texture = ghost?.pose.frame;
      // The game may unload a frame while a ghost still shows it.
      if (!ghost || !texture || texture.destroyed || texture.source.destroyed) continue;
      const at = count * QUAD_FLOATS;
      packGhost(this.#vertices, at, ghost, regionOf(texture), this.pass.view);
      this.#vertices.copyWithin(at + GHOST_FLOATS, at, at + GHOST_FLOATS);
      this.#vertices.copyWithin(at + 2 * GHOST_FLOATS, at, at + 2 * GHOST_FLOATS);
      this.#sources[count++] = texture.source;
    }
    return count;
  }
}
