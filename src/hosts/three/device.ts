// The device over a three.js WebGLRenderer. All effects of that renderer share it.
import {
  Camera,
  Color,
  DataTexture,
  HalfFloatType,
  LinearFilter,
  Mesh,
  NearestFilter,
  type RawShaderMaterial,
  type Texture,
  UnsignedByteType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Size } from '../../core/math/size.js';
import { refuse } from '../../core/options/check.js';
import { SharedResources } from '../../core/shared-resources.js';
import {
  type Blend,
  type Device,
  type Texture as DeviceTexture,
  type Draw,
  type Instances,
  NO_TINT,
  type Offscreen,
  type OffscreenStyle,
  type Owned,
  type Target,
  type Uploaded,
} from '../../gpu/device.js';
import type { Program } from '../../gpu/program.js';
import { TargetPool } from '../../gpu/target-pool.js';
import { ThreeInstances } from './instances.js';
import { materialOf, setBlending } from './material.js';

interface ThreeTexture extends DeviceTexture {
  readonly texture: Texture;
  readonly map: readonly number[];
}

export interface ThreeTarget extends Target {
  /** Null for the canvas. */
  readonly surface: WebGLRenderTarget | null;
  readonly blend: Blend;
}

export type ThreeOffscreen = Offscreen & ThreeTexture & ThreeTarget;

const size = new Vector2();

/** What has been drawn in a render target. Its rows run upwards. */
export function pictureOf({ texture, width, height }: WebGLRenderTarget): ThreeTexture & Size {
  const [across, down] = [Math.floor(width), Math.floor(height)];
  return { texture, width: across, height: down, map: [1 / across, -1 / down, 0, 1] };
}

export function targetOf(
  renderer: WebGLRenderer,
  surface: WebGLRenderTarget | null,
  blend: Blend = 'replace',
): ThreeTarget {
  const { width, height } = surface ? pictureOf(surface) : renderer.getDrawingBufferSize(size);
  return { surface, width, height, blend, blendsNormally: blend === 'normal', tint: NO_TINT };
}

export class ThreeDevice implements Device, Owned {
  readonly pool = new TargetPool(this);
  readonly #materials = new Map<Program, RawShaderMaterial>();
  readonly #quad = new ThreeInstances([], new Float32Array());
  readonly #mesh = new Mesh(this.#quad.geometry);
  readonly #camera = new Camera();
  readonly #clearColor = new Color();

  constructor(readonly renderer: WebGLRenderer) {
    if (!renderer?.capabilities) refuse('renderer', 'a WebGLRenderer', renderer);
    this.#mesh.frustumCulled = false;
  }

  get maxSide(): number {
    return this.renderer.capabilities.maxTextureSize;
  }

  /** Runs an effect's draws, even in the middle of a render, and leaves the renderer as it was. */
  run(draws: () => void): void {
    const { renderer } = this;
    const { autoClear, xr, shadowMap, info } = renderer;
    const [wasXr, { autoUpdate }, { autoReset }] = [xr.enabled, shadowMap, info];
    const target = renderer.getRenderTarget();
    const [face, level] = [renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
    renderer.autoClear = xr.enabled = shadowMap.autoUpdate = info.autoReset = false;
    try {
      draws();
    } finally {
      renderer.autoClear = autoClear;
      [xr.enabled, shadowMap.autoUpdate, info.autoReset] = [wasXr, autoUpdate, autoReset];
      renderer.setRenderTarget(target, face, level);
    }
  }

  texture({ width, height, data }: Size & { readonly data: Uint8Array }): ThreeTexture & Uploaded {
    const texture = new DataTexture(data, width, height);
    const update = (): void => {
      texture.needsUpdate = true;
    };
    update();
    return {
      texture,
      map: [1 / width, 1 / height, 0, 0],
      update,
      dispose: () => texture.dispose(),
    };
  }

  offscreen(
    width: number,
    height: number,
    { smooth, precise, forEngine }: OffscreenStyle = {},
  ): ThreeOffscreen {
    const filter = smooth ? LinearFilter : NearestFilter;
    const surface = new WebGLRenderTarget(width, height, {
      type: precise ? HalfFloatType : UnsignedByteType,
      minFilter: filter,
      magFilter: filter,
      depthBuffer: !!forEngine,
    });
    return {
      ...targetOf(this.renderer, surface, 'normal'),
      ...pictureOf(surface),
      dispose: () => surface.dispose(),
    };
  }

  instances({ attributes }: Program, data: Float32Array, quads?: number): Instances {
    return new ThreeInstances(attributes, data, quads);
  }

  /** three.js compiles a program at its first draw. */
  prepare(): boolean {
    return !this.renderer.getContext().isContextLost();
  }

  clear(target: Offscreen): void {
    const { renderer } = this;
    const alpha = renderer.getClearAlpha();
    renderer.getClearColor(this.#clearColor);
    renderer.setRenderTarget((target as ThreeOffscreen).surface);
    renderer.setClearColor(0, 0);
    // The last material may have left these off, and they would hold back the clear.
    renderer.state.buffers.color.setMask(true);
    renderer.state.buffers.depth.setMask(true);
    renderer.clear();
    renderer.setClearColor(this.#clearColor, alpha);
  }

  group(_anchor: Offscreen, draws: () => void): void {
    draws();
  }

  draw(program: Program, draw: Draw<object, string>, target: Target): void {
    const { renderer } = this;
    const { surface, width, height, tint } = target as ThreeTarget;
    const material = this.#materials.get(program) ?? materialOf(program);
    const { uniforms } = material;
    this.#materials.set(program, material);
    uniforms.uClip.value = [2 / width, -2 / height, -1, 1];
    uniforms.uTint.value = tint;
    uniforms.uTargetSize.value = [width, height];
    for (const { name, key } of program.uniforms) {
      uniforms[name].value = (draw.uniforms as Record<string, unknown>)[key];
    }
    for (const { name, key, map } of program.textures) {
      const picture = draw.textures[key] as ThreeTexture;
      uniforms[name].value = picture.texture;
      uniforms[map].value = picture.map;
    }
    const blend = draw.blend ?? (target as ThreeTarget).blend;
    this.#mesh.geometry = ((draw.instances ?? this.#quad) as ThreeInstances).geometry;
    this.#mesh.material = material;
    renderer.setRenderTarget(surface);
    for (const blending of blend === 'multiply' ? [blend, 'behind' as const] : [blend]) {
      setBlending(material, blending);
      renderer.render(this.#mesh, this.#camera);
    }
  }

  dispose(): void {
    for (const part of [...this.#materials.values(), this.#quad]) part.dispose();
    this.pool.clear();
  }
}

export const devices = new SharedResources((renderer: WebGLRenderer) => new ThreeDevice(renderer));

/** `kept` again if it has this size, and else a new target in its place. */
export function refit(
  device: ThreeDevice,
  kept: ThreeOffscreen | undefined,
  { width, height }: Size,
  style: OffscreenStyle,
): ThreeOffscreen {
  if (kept?.width === width && kept.height === height) return kept;
  kept?.dispose();
  return device.offscreen(width, height, style);
}
