// Draws a trail's ghosts, one call for each run of them that shares an atlas. Each ghost is six
// vertices and not an instance, because WebGL cannot start a draw from a later instance.
import type { Renderer, Texture, TextureSource } from 'pixi.js';
import { createAffine, setAffine } from '../../core/math/affine.js';
import { putVector } from '../../core/math/vectors.js';
import type { Afterimage } from '../../effects/afterimage/model.js';
import {
  type FrameRegion,
  GHOST_VECTORS,
  packGhost,
} from '../../effects/afterimage/shader-data.js';
import { LOOK } from '../../effects/residual/window.js';
import { values } from '../../gpu/values.js';
import { Geometry } from './engine.js';
import { createPass, type Own, view } from './pass.js';
import { GHOST_FLAGS, GHOSTS } from './shaders.js';

/** The unit square, as two triangles. */
const CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];
const QUAD_VECTORS = 6 * GHOST_VECTORS;

const texels = createAffine();

/** A texture's `uvs` hold the turn of a rotated frame. */
function regionOf({ trim, orig, uvs, source }: Texture): FrameRegion {
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  const { pixelWidth: across, pixelHeight: down } = source;
  const { width, height } = trim ?? orig;
  setAffine(
    texels,
    (x1 - x0) * across,
    (y1 - y0) * down,
    (x3 - x0) * across,
    (y3 - y0) * down,
    x0 * across,
    y0 * down,
  );
  return { width, height, texels };
}

/** Draws the ghosts at a time, where the trail has been placed. */
export type GhostBatch = (renderer: Renderer, seconds: number, rounds: boolean) => void;

export function createGhostBatch(own: Own, trail: Afterimage<Texture>): GhostBatch {
  const { count, silhouette, smoothing } = trail.options;
  const pass = createPass(own, GHOSTS);
  const geometry = own(
    new Geometry({
      attributes: {
        aPosition: Array(count + 1)
          .fill(CORNERS)
          .flat(),
      },
    }),
  );
  for (let i = 0; i < GHOST_VECTORS; i++) {
    // Of a plain array, PixiJS makes a buffer that can be updated. The other attributes share it.
    const buffer = geometry.buffers[1] ?? Array((count + 1) * QUAD_VECTORS * 4);
    geometry.addAttribute(`aData${i}`, { buffer, offset: 16 * i });
  }
  const buffer = geometry.buffers[1];
  const data = buffer.data as Float32Array;
  return (renderer, seconds, rounds) => {
    const sources: TextureSource[] = [];
    for (let index = 0; index < trail.ghostSlots; index++) {
      const ghost = trail.ghostAt(index, seconds);
      const texture = ghost?.pose.frame;
      // The game may unload a frame while a ghost still shows it.
      if (!texture || texture.destroyed || texture.source.destroyed) continue;
      const start = sources.length * QUAD_VECTORS;
      packGhost(data, start, ghost, regionOf(texture), view);
      // The other five vertices repeat the first.
      for (let at = start * 4; at < (start + QUAD_VECTORS - GHOST_VECTORS) * 4; at++) {
        data[at + GHOST_VECTORS * 4] = data[at];
      }
      sources.push(texture.source);
    }
    if (sources.length) buffer.update(sources.length * QUAD_VECTORS * 16);
    for (let first = 0, end = 0; first < sources.length; first = end) {
      const source = sources[first];
      while (sources[end] === source) end++;
      putVector(values, LOOK, source.pixelWidth, source.pixelHeight, +silhouette, +smoothing);
      putVector(values, GHOST_FLAGS, +rounds, +(source.alphaMode === 'no-premultiply-alpha'));
      pass(renderer, [source], geometry, first * 6, (end - first) * 6);
    }
  };
}
