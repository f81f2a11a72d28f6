// What the older versions of PixiJS that are supported lack or get wrong. Each part can go when its
// version does.
import type { GpuProgram, Renderer, Texture, WebGPURenderer } from 'pixi.js';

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

/** Older versions miss the last attribute of a vertex stage, unless a space follows it. */
export function mendVertexStage(wgsl: string): string {
  return wgsl.replace(') -> VertexOutput', ' $&');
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
