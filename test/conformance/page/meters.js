// Counts what passes through the real WebGL and WebGPU calls. Runs in the page.
const live = new Map();
export const traffic = { uploadedBytes: 0, draws: 0, readBacks: 0 };

function watch(type, method, onCall) {
  const original = type?.prototype[method];
  if (!original) return;
  type.prototype[method] = function (...args) {
    const result = original.apply(this, args);
    onCall(result, args, this);
    return result;
  };
}

const countDraw = () => traffic.draws++;

function countUpload(_, args) {
  const [size] = args.slice(4);
  const data = args.find((arg) => arg?.byteLength !== undefined);
  // A range is given after the data's offset, except for textures.
  const isRange = args.length === 5 && data === args[2];
  traffic.uploadedBytes += isRange ? size * (data.BYTES_PER_ELEMENT ?? 1) : (data?.byteLength ?? 0);
}

const { WebGLRenderingContext, WebGL2RenderingContext, GPUDevice, GPUQueue } = globalThis;
for (const type of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const kind of [
    'Buffer',
    'Texture',
    'Framebuffer',
    'Renderbuffer',
    'Program',
    'Sampler',
    'Shader',
    'VertexArray',
  ]) {
    watch(type, `create${kind}`, (made) => live.set(made, kind));
    watch(type, `delete${kind}`, (_, [gone]) => live.delete(gone));
  }
  watch(type, 'readPixels', () => traffic.readBacks++);
  for (const method of ['bufferData', 'bufferSubData', 'texImage2D', 'texSubImage2D']) {
    watch(type, method, countUpload);
  }
  for (const method of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    watch(type, method, countDraw);
  }
}
// WebGL 1 has these on extensions, whose classes have no global name.
watch(WebGLRenderingContext, 'getExtension', (extension) => {
  const type = extension && { prototype: Object.getPrototypeOf(extension) };
  if (!type || type.prototype.isWatched) return;
  type.prototype.isWatched = true;
  watch(type, 'createVertexArrayOES', (made) => live.set(made, 'VertexArray'));
  watch(type, 'deleteVertexArrayOES', (_, [gone]) => live.delete(gone));
  watch(type, 'drawArraysInstancedANGLE', countDraw);
  watch(type, 'drawElementsInstancedANGLE', countDraw);
});
for (const kind of ['Buffer', 'Texture']) {
  watch(GPUDevice, `create${kind}`, (made) => {
    live.set(made, kind);
    traffic.uploadedBytes += made.size ?? 0;
  });
  watch(globalThis[`GPU${kind}`], 'destroy', (_, __, gone) => live.delete(gone));
}
for (const kind of ['ShaderModule', 'RenderPipeline']) {
  watch(GPUDevice, `create${kind}`, (made) => live.set(made, kind));
}
// WebGPU is read through a 2D canvas.
watch(OffscreenCanvasRenderingContext2D, 'getImageData', () => traffic.readBacks++);
for (const method of ['writeBuffer', 'writeTexture']) watch(GPUQueue, method, countUpload);
for (const method of ['draw', 'drawIndexed'])
  watch(globalThis.GPURenderPassEncoder, method, countDraw);

/** How many GPU objects of each kind are alive. */
export function countResources() {
  const counts = {};
  for (const kind of live.values()) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}
