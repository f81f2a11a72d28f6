// Workarounds for the older supported versions of PixiJS. Each one can be removed when support for
// the versions that need it is dropped.
import type { GpuProgram, Renderer, Texture, WebGPURenderer } from 'pixi.js';

export type Binding = ReturnType<Renderer['renderTarget']['getBindState']>;

/**
 * Returns the current render target binding, in a form that can be bound again without clearing.
 * `getBindState` exists only from PixiJS 8.20 on.
 */
export function currentBinding({ renderTarget }: Renderer): Binding {
  if (typeof renderTarget.getBindState === 'function') return renderTarget.getBindState();
  const frame = renderTarget.viewport.clone().scale(1 / renderTarget.renderTarget.resolution);
  return { target: renderTarget.renderSurface, clear: false, frame };
}

/**
 * Binds a render target. Before 8.20, PixiJS's `bind` takes separate arguments. Later versions take
 * one object, and warn about the old form.
 */
export function bindTarget({ renderTarget }: Renderer, binding: Binding): void {
  const { target, clear, frame } = binding;
  if (typeof renderTarget.getBindState === 'function') renderTarget.bind(binding);
  else renderTarget.bind(target, clear, undefined, frame);
}

/** Makes textures visible to the vertex stage, which PixiJS does not do before 8.20. */
export function exposeTexturesToVertexStage({ gpuLayout }: GpuProgram): void {
  const [uniforms, ...others] = gpuLayout[0];
  for (const entry of others) entry.visibility = uniforms.visibility;
}

/**
 * Forces the bind group to be set again. Within a WebGPU pass, older versions do not notice that a
 * shader has been given different resources.
 */
export function rebindResources(renderer: Renderer): void {
  if (renderer.name === 'webgpu') (renderer as WebGPURenderer).encoder.resetBindGroup(0);
}

/**
 * Copies a texture to a new WebGPU canvas. PixiJS's `extract` is not used, because its older
 * versions fail on devices that prefer RGBA, such as Android's.
 */
export function copyToCanvas(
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
