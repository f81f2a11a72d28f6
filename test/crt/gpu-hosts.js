// The smallest hosts that keep the shaders' contract. They run in the page, and return
// premultiplied bytes, top row first.
import { crtGlsl } from '/dist/effects/crt/shader.js';
import { CRT_UNIFORM_VECTORS } from '/dist/effects/crt/uniforms.js';
import { toWgsl } from '/dist/hosts/pixi8/wgsl.js';

const GLSL = {
  webgl: {
    vertex: 'attribute vec2 corner; void main() { gl_Position = vec4(corner, 0, 1); }',
    header: 'precision highp float;\n#define texture texture2D\n#define result gl_FragColor',
  },
  webgl2: {
    vertex: '#version 300 es\nin vec2 corner; void main() { gl_Position = vec4(corner, 0, 1); }',
    header: '#version 300 es\nprecision highp float;\nout vec4 result;',
  },
};

function compile(gl, program, type, text) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, text);
  gl.compileShader(shader);
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
    throw new Error(gl.getShaderInfoLog(shader));
  gl.attachShader(program, shader);
}

function webGlHost(kind) {
  const gl = document.createElement('canvas').getContext(kind, { antialias: false });
  const program = gl.createProgram();
  compile(gl, program, gl.VERTEX_SHADER, GLSL[kind].vertex);
  compile(
    gl,
    program,
    gl.FRAGMENT_SHADER,
    `${GLSL[kind].header}
    uniform vec4 uValues[${CRT_UNIFORM_VECTORS}];
    uniform sampler2D source;
    vec4 crtSample(vec2 place) { return texture(source, place); }
    ${crtGlsl()}
    void main() { result = crt(gl_FragCoord.xy); }`,
  );
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return (source, uniforms, { sourceWidth, sourceHeight, width, height }) => {
    Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      gl.RGBA,
      sourceWidth,
      sourceHeight,
      0,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      source,
    );
    gl.uniform4fv(gl.getUniformLocation(program, 'uValues'), uniforms);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const bytes = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
}

async function webGpuHost() {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const module = device.createShaderModule({
    code: `
      @group(0) @binding(0) var<uniform> uValues: array<vec4f, ${CRT_UNIFORM_VECTORS}>;
      @group(0) @binding(1) var source: texture_2d<f32>;
      @group(0) @binding(2) var bilinear: sampler;
      fn crtSample(place: vec2f) -> vec4f { return textureSampleLevel(source, bilinear, place, 0.0); }
      ${toWgsl(crtGlsl())}
      @vertex fn corner(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
        return vec4f(f32(i & 1u) * 4.0 - 1.0, f32(i >> 1u) * 4.0 - 1.0, 0.0, 1.0);
      }
      @fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f { return crt(at.xy); }`,
  });
  const [problem] = (await module.getCompilationInfo()).messages;
  if (problem) throw new Error(problem.message);
  const format = 'rgba8unorm';
  const pipeline = await device.createRenderPipelineAsync({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format }] },
  });
  const createTexture = (size, usage) => device.createTexture({ size, format, usage });
  const createBuffer = (size, usage) =>
    device.createBuffer({ size, usage: usage | GPUBufferUsage.COPY_DST });

  return async (source, uniforms, { sourceWidth, sourceHeight, width, height }) => {
    const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT, COPY_SRC } = GPUTextureUsage;
    const input = createTexture([sourceWidth, sourceHeight], TEXTURE_BINDING | COPY_DST);
    const output = createTexture([width, height], RENDER_ATTACHMENT | COPY_SRC);
    const buffer = createBuffer(uniforms.byteLength, GPUBufferUsage.UNIFORM);
    const bytesPerRow = Math.ceil(width / 64) * 256;
    const readBack = createBuffer(bytesPerRow * height, GPUBufferUsage.MAP_READ);
    device.queue.writeTexture({ texture: input }, source, { bytesPerRow: sourceWidth * 4 }, [
      sourceWidth,
      sourceHeight,
    ]);
    device.queue.writeBuffer(buffer, 0, uniforms);
    const sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear' });
    const entries = [{ buffer }, input.createView(), sampler].map((resource, binding) => ({
      binding,
      resource,
    }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: output.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
    pass.draw(3);
    pass.end();
    encoder.copyTextureToBuffer({ texture: output }, { buffer: readBack, bytesPerRow }, [
      width,
      height,
    ]);
    device.queue.submit([encoder.finish()]);
    await readBack.mapAsync(GPUMapMode.READ);
    const rows = new Uint8Array(readBack.getMappedRange());
    return Uint8Array.from(
      { length: width * height * 4 },
      (_, i) => rows[Math.floor(i / (width * 4)) * bytesPerRow + (i % (width * 4))],
    );
  };
}

export const createHost = (kind) => (kind === 'webgpu' ? webGpuHost() : webGlHost(kind));
