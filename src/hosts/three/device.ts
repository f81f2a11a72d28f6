// Implements `Device` on a three.js WebGLRenderer. All the effects of one renderer share one
// device.
import {
  type Camera,
  Color,
  DataTexture,
  HalfFloatType,
  LinearFilter,
  Mesh,
  NearestFilter,
  OrthographicCamera,
  type ShaderMaterial,
  type Texture,
  UnsignedByteType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Size } from '../../core/math/size.js';
import { SharedResources } from '../../core/shared-resources.js';
import {
  type Blend,
  type Device,
  type Texture as DeviceTexture,
  type DrawCall,
  type GpuResource,
  type Instances,
  NO_TINT,
  type Offscreen,
  type OffscreenOptions,
  type Target,
  type UploadedTexture,
} from '../../gpu/device.js';
import type { Program } from '../../gpu/program.js';
import { TargetPool } from '../../gpu/target-pool.js';
import { checkRenderer } from './check.js';
import { ThreeInstances } from './instances.js';
import { createMaterial, setBlending } from './material.js';

interface ThreeTexture extends DeviceTexture {
  readonly texture: Texture;
  /** Converts pixels from the top left to UVs: the scale in x and y, and then the offset. */
  readonly map: readonly number[];
}

/** A render target, or anything else that holds a texture of a rendered frame. */
export interface ThreePicture extends Readonly<Size> {
  readonly texture: Texture;
}

export interface ThreeTarget extends Target {
  /** The render target, or null for the canvas. */
  readonly surface: WebGLRenderTarget | null;
  readonly blend: Blend;
}

export type ThreeOffscreen = Offscreen & ThreeTexture & ThreeTarget;

const size = new Vector2();

/**
 * Wraps a render target's contents as a texture that shaders can read. Its rows are stored
 * bottom-up, so `map` flips y.
 */
export function textureOf({ texture, width, height }: ThreePicture): ThreeTexture & Size {
  const [wholeWidth, wholeHeight] = [Math.floor(width), Math.floor(height)];
  return {
    texture,
    width: wholeWidth,
    height: wholeHeight,
    map: [1 / wholeWidth, -1 / wholeHeight, 0, 1],
  };
}

export function targetOf(
  renderer: WebGLRenderer,
  surface: WebGLRenderTarget | null,
  blend: Blend = 'replace',
): ThreeTarget {
  const { width, height } = surface ? textureOf(surface) : renderer.getDrawingBufferSize(size);
  return { surface, width, height, blend, blendsNormally: blend === 'normal', tint: NO_TINT };
}

export class ThreeDevice implements Device, GpuResource {
  readonly pool = new TargetPool(this);
  readonly #materials = new Map<object, ShaderMaterial>();
  readonly #quad = new ThreeInstances([], new Float32Array());
  readonly #mesh = new Mesh(this.#quad.geometry);
  /** No shader reads it, but with a reversed depth buffer three.js updates its projection. */
  readonly #camera = new OrthographicCamera();
  readonly #clearColor = new Color();

  constructor(readonly renderer: WebGLRenderer) {
    checkRenderer(renderer);
    this.#mesh.frustumCulled = false;
  }

  get maxSide(): number {
    return this.renderer.capabilities.maxTextureSize;
  }

  /**
   * Runs an effect's draws, and restores the renderer's state. In the middle of a render, pass the
   * camera that is drawing.
   */
  run(draws: () => void, camera?: Camera): void {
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
      // Setting a target resets the viewport, but each camera of an ArrayCamera has its own.
      if (camera?.viewport) renderer.state.viewport(camera.viewport);
      // Our draws left the clear colour converted for a linear target, which is too dark on screen.
      renderer.setClearColor(renderer.getClearColor(this.#clearColor), renderer.getClearAlpha());
    }
  }

  texture({
    width,
    height,
    data,
  }: Size & { readonly data: Uint8Array }): ThreeTexture & UploadedTexture {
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
    { smooth, precise, forEngine }: OffscreenOptions = {},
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
      ...textureOf(surface),
      dispose: () => surface.dispose(),
    };
  }

  instances({ attributes }: Program, data: Float32Array, quads?: number): Instances {
    return new ThreeInstances(attributes, data, quads);
  }

  /** There is nothing to build here, because three.js compiles a program at its first draw. */
  prepare(): boolean {
    return !this.renderer.getContext().isContextLost();
  }

  clear(target: Offscreen): void {
    const { renderer } = this;
    const alpha = renderer.getClearAlpha();
    renderer.getClearColor(this.#clearColor);
    renderer.setRenderTarget((target as ThreeOffscreen).surface);
    renderer.setClearColor(0, 0);
    // The last material may have turned off colour or depth writes, which would block the clear.
    renderer.state.buffers.color.setMask(true);
    renderer.state.buffers.depth.setMask(true);
    renderer.clear();
    renderer.setClearColor(this.#clearColor, alpha);
  }

  batchDraws(_anchor: Offscreen, draws: () => void): void {
    draws();
  }

  /** Returns the material for a key. It lasts as long as the device, so it is compiled only once. */
  material(key: object, create: () => ShaderMaterial): ShaderMaterial {
    const material = this.#materials.get(key) ?? create();
    this.#materials.set(key, material);
    return material;
  }

  draw(program: Program, draw: DrawCall<object, string>, target: Target): void {
    const { renderer } = this;
    const { surface, width, height, tint } = target as ThreeTarget;
    const material = this.material(program, () => createMaterial(program));
    const { uniforms } = material;
    uniforms.uClip.value = [2 / width, -2 / height, -1, 1];
    uniforms.uTint.value = tint;
    uniforms.uTargetSize.value = [width, height];
    for (const { name, key } of program.uniforms) {
      uniforms[name].value = (draw.uniforms as Record<string, unknown>)[key];
    }
    for (const { name, key, map } of program.textures) {
      const input = draw.textures[key] as ThreeTexture;
      uniforms[name].value = input.texture;
      uniforms[map].value = input.map;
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
    for (const resource of [...this.#materials.values(), this.#quad]) resource.dispose();
    this.pool.clear();
  }
}

export const devices = new SharedResources((renderer: WebGLRenderer) => new ThreeDevice(renderer));

/** Returns `existing` if it has this size. Otherwise frees it and returns a new target. */
export function ensureTarget(
  device: ThreeDevice,
  existing: ThreeOffscreen | undefined,
  { width, height }: Size,
  style: OffscreenOptions,
): ThreeOffscreen {
  if (existing?.width === width && existing.height === height) return existing;
  existing?.dispose();
  return device.offscreen(width, height, style);
}
