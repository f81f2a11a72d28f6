// What the older versions of PixiJS that are supported lack or get wrong. Each part can go when its
// version does.
import type {
  Buffer,
  BufferImageSource,
  Geometry,
  GPU,
  GpuProgram,
  Renderer,
  Texture,
  WebGPURenderer,
} from 'pixi.js';
import { VERSION } from './engine.js';

export type Binding = ReturnType<Renderer['renderTarget']['getBindState']>;

/** What is bound now, to bind again without clearing. PixiJS tells only from 8.20 on. */
export function bindingOf({ renderTarget }: Renderer): Binding {
  if (typeof renderTarget.getBindState === 'function') return renderTarget.getBindState();
  const frame = renderTarget.viewport.clone().scale(1 / renderTarget.renderTarget.resolution);
  return { target: renderTarget.renderSurface, clear: false, frame };
}

/** Before 8.20 it takes a list of arguments, and since then it warns of one. */
export function bind({ renderTarget }: Renderer, binding: Binding): void {
  const { target, clear, frame } = binding;
  if (typeof renderTarget.getBindState === 'function') renderTarget.bind(binding);
  else renderTarget.bind(target, clear, undefined, frame);
}

/**
 * Destroys a geometry with its buffers. On WebGL, PixiJS 8.14 keeps its vertex arrays unless told that
 * the context is lost, and throws for a buffer that has outlived a context.
 */
export function destroyGeometry(renderer: Renderer, geometry: Geometry): void {
  const { geometry: arrays, buffer: buffers } = renderer as unknown as {
    geometry?: { onGeometryDestroy?(geometry: Geometry, deletes: boolean): void };
    buffer: { getGlBuffer(buffer: Buffer): unknown; onBufferDestroy(buffer: Buffer): void };
  };
  if (arrays?.onGeometryDestroy) {
    arrays.onGeometryDestroy(geometry, true);
    for (const buffer of geometry.buffers) {
      buffers.getGlBuffer(buffer);
      buffers.onBufferDestroy(buffer.removeAllListeners());
    }
  }
  geometry.destroy(true);
}

/** On WebGPU, PixiJS 8.14 takes a texture's height for the length of its rows of bytes. */
export function mendUploads(renderer: Renderer): void {
  if (renderer.name !== 'webgpu' || !VERSION.startsWith('8.14.')) return;
  const { _uploads } = renderer.texture as unknown as { _uploads: Record<string, object> };
  _uploads.buffer = {
    upload(
      { resource, pixelWidth, pixelHeight }: BufferImageSource,
      texture: GPUTexture,
      { device }: GPU,
    ): void {
      const bytesPerRow = resource.byteLength / pixelHeight;
      device.queue.writeTexture({ texture }, resource as BufferSource, { bytesPerRow }, [
        pixelWidth,
        pixelHeight,
      ]);
    },
  };
}

/** Older versions miss the last attribute of a vertex stage, unless a space follows it. */
export function mendVertexStage(wgsl: string): string {
  return wgsl.replace(')->VertexOutput', ' $&');
}

/** Before 8.20, a vertex stage is given no textures. */
export function mendLayout({ gpuLayout }: GpuProgram): void {
  const [uniforms, ...others] = gpuLayout[0];
  for (const entry of others) entry.visibility = uniforms.visibility;
}

/** Within a WebGPU pass, older versions do not notice that a shader has been given other resources. */
export function rebindResources(renderer: Renderer): void {
  if (renderer.name === 'webgpu') (renderer as WebGPURenderer).encoder.resetBindGroup(0);
}

/** A texture on a WebGPU canvas. Older versions of `extract` fail where the device prefers RGBA, as on Android. */
export function canvasOf(
  renderer: WebGPURenderer,
  { source, width, height }: Texture,
): OffscreenCanvas {
  const { device } = renderer.gpu;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('webgpu') as GPUCanvasContext;
  const texture = renderer.texture.getGpuSource(source);
  context.configure({
    device,
    format: texture.format,
    usage: texture.usage,
    alphaMode: 'premultiplied',
  });
  const commands = device.createCommandEncoder();
  commands.copyTextureToTexture({ texture }, { texture: context.getCurrentTexture() }, [
    width,
    height,
  ]);
  device.queue.submit([commands.finish()]);
  return canvas;
}
