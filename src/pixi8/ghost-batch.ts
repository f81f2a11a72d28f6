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
import { GHOST_VECTORS, packGhost } from '../effects/afterimage/shader-data.js';
import { LOOK } from '../effects/residual/window.js';
import { values } from '../gpu/values.js';
import { createAffine, setAffine } from '../math/affine.js';
import { putVector } from '../math/vectors.js';
import { createPass, type Own, view } from './pass.js';
import { GHOST_FLAGS, GHOSTS } from './shaders.js';

const QUAD_VECTORS = 4 * GHOST_VECTORS;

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

/** Draws the ghosts at a time, where the trail has been placed. */
export type GhostBatch = (renderer: Renderer, seconds: number, rounds: boolean) => void;

export function createGhostBatch(own: Own, trail: Afterimage<Texture>): GhostBatch {
  const { count, silhouette, smoothing } = trail.options;
  const pass = createPass(own, GHOSTS);
  const quads = [...Array(count + 1).keys()];
  const data = new Float32Array(quads.length * QUAD_VECTORS * 4);
  const buffer = new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const corners = quads.flatMap(() => [0, 0, 1, 0, 0, 1, 1, 1]);
  const geometry = own(
    new Geometry({
      attributes: { aPosition: { buffer: Float32Array.from(corners), format: 'float32x2' } },
      indexBuffer: Uint16Array.from(
        quads.flatMap((quad) => [0, 1, 2, 2, 1, 3].map((i) => 4 * quad + i)),
      ),
    }),
  );
  for (let i = 0; i < GHOST_VECTORS; i++) {
    geometry.addAttribute(`aData${i}`, {
      buffer,
      format: 'float32x4',
      offset: 16 * i,
      stride: 16 * GHOST_VECTORS,
    });
  }
  return (renderer, seconds, rounds) => {
    const sources: TextureSource[] = [];
    for (let index = 0; index < trail.length; index++) {
      const ghost = trail.ghostAt(index, seconds);
      const texture = ghost?.pose.frame;
      // The game may unload a frame while a ghost still shows it.
      if (!texture || texture.destroyed || texture.source.destroyed) continue;
      for (let at = 0; at < QUAD_VECTORS; at += GHOST_VECTORS) {
        packGhost(data, sources.length * QUAD_VECTORS + at, ghost, regionOf(texture), view);
      }
      sources.push(texture.source);
    }
    if (sources.length > 0) buffer.update(sources.length * QUAD_VECTORS * 16);
    for (let first = 0, end = 0; first < sources.length; first = end) {
      const source = sources[first];
      while (sources[end] === source) end++;
      putVector(values, LOOK, source.pixelWidth, source.pixelHeight, +silhouette, +smoothing);
      putVector(values, GHOST_FLAGS, +rounds, +(source.alphaMode === 'no-premultiply-alpha'));
      pass(renderer, [source], geometry, first * 6, (end - first) * 6);
    }
  };
}
