// The least that a host must do to run the morph's shaders. Runs in the page, bundled from src/,
// since the build shortens the internal names that it uses.
import {
  MORPH_ATTRIBUTES,
  MORPH_STRIDE,
  MORPH_UNIFORM_VECTORS,
  packMorphAttributes,
  packMorphUniforms,
} from '../../src/effects/morph/gpu.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../../src/effects/morph/shader.js';
import { toWgsl } from '../../src/hosts/pixi8/wgsl.js';

export { Matrix } from '../../src/core/math/matrix.js';
export { Morph } from '../../src/effects/morph/model.js';

const CORNERS = new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]);
const NO_SHEET = { width: 1, height: 1, data: new Uint8Array(4) };
const NAMES = MORPH_ATTRIBUTES.map((_, i) => `aData${i}`);
const HEADER = `precision highp float; uniform vec4 uValues[${MORPH_UNIFORM_VECTORS}];`;

function linkProgram(gl, isModern, width, height) {
  const version = isModern ? '#version 300 es\n' : '';
  const vertexMacros = isModern ? '#define attribute in\n#define varying out\n' : '';
  const fragmentMacros = isModern ? '#define varying in\n#define texture2D texture\n' : '';
  const vertex = `${version}${vertexMacros}${HEADER}
    attribute vec2 aCorner;
    attribute vec4 ${NAMES};
    ${morphVertexGlsl()}
    void main() {
      gl_Position = vec4(morphVertex(aCorner, ${NAMES}) * 2.0 / vec2(${width}, ${height}) - 1.0, 0, 1);
    }`;
  const fragment = `${version}${fragmentMacros}${HEADER}
    ${isModern ? 'out vec4 color;' : ''}
    uniform sampler2D uSheets[2];
    vec4 morphFrom(vec2 place) { return texture2D(uSheets[0], place); }
    vec4 morphTo(vec2 place) { return texture2D(uSheets[1], place); }
    ${morphFragmentGlsl()}
    void main() { ${isModern ? 'color' : 'gl_FragColor'} = morphFragment(); }`;
  const program = gl.createProgram();
  for (const [i, source] of [vertex, fragment].entries()) {
    const shader = gl.createShader([gl.VERTEX_SHADER, gl.FRAGMENT_SHADER][i]);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
      throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new Error(gl.getProgramInfoLog(program));
  return program;
}

function webGlHost(kind, width, height) {
  const gl = new OffscreenCanvas(width, height).getContext(kind, { antialias: false });
  const instancing = gl.getExtension('ANGLE_instanced_arrays');
  const call = (name, ...args) =>
    instancing ? instancing[`${name}ANGLE`](...args) : gl[name](...args);
  const program = linkProgram(gl, kind === 'webgl2', width, height);
  const upload = (data) => {
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
  };
  const point = (name, divisor, ...layout) => {
    const location = gl.getAttribLocation(program, name);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, ...layout);
    call('vertexAttribDivisor', location, divisor);
  };
  const bindSheet = ({ width, height, data }, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, name, gl.NEAREST);
    for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
  };
  gl.useProgram(program);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.uniform1iv(gl.getUniformLocation(program, 'uSheets'), [0, 1]);
  upload(CORNERS);
  point('aCorner', 0, 2, gl.FLOAT, false, 0, 0);
  return (leg, uniforms) => {
    upload(packMorphAttributes(leg));
    for (const [i, { format, offset }] of MORPH_ATTRIBUTES.entries()) {
      const type = format === 'unorm16x4' ? gl.UNSIGNED_SHORT : gl.UNSIGNED_BYTE;
      point(NAMES[i], 1, 4, type, true, MORPH_STRIDE, offset);
    }
    (leg.sheets ?? [NO_SHEET, NO_SHEET]).forEach(bindSheet);
    gl.uniform4fv(gl.getUniformLocation(program, 'uValues'), uniforms);
    gl.clear(gl.COLOR_BUFFER_BIT);
    call('drawArraysInstanced', gl.TRIANGLE_STRIP, 0, 4, leg.particles.count);
    const bytes = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
}

function createPipeline(device, width, height) {
  const varying = /varying ((\w+).*);/g;
  const varyings = [...toWgsl(morphVertexGlsl()).matchAll(varying)];
  const module = device.createShaderModule({
    code: `
      @group(0) @binding(0) var<uniform> uValues: array<vec4f, ${MORPH_UNIFORM_VECTORS}>;
      @group(0) @binding(1) var nearest: sampler;
      @group(0) @binding(2) var fromSheet: texture_2d<f32>;
      @group(0) @binding(3) var toSheet: texture_2d<f32>;
      fn morphFrom(place: vec2f) -> vec4f { return textureSampleLevel(fromSheet, nearest, place, 0.0); }
      fn morphTo(place: vec2f) -> vec4f { return textureSampleLevel(toSheet, nearest, place, 0.0); }
      ${toWgsl(morphVertexGlsl()).replace(varying, 'var<private> $1;')}
      ${toWgsl(morphFragmentGlsl()).replace(varying, '')}
      struct Varyings { @builtin(position) place: vec4f, ${varyings.map(([, field], i) => `@location(${i}) ${field}`)} }
      @vertex fn place(@builtin(vertex_index) i: u32, ${NAMES.map((name, i) => `@location(${i}) ${name}: vec4f`)}) -> Varyings {
        let pixel = morphVertex(vec2f(vec2u(i & 1u, i >> 1u)), ${NAMES});
        return Varyings(vec4f(pixel * 2.0 / vec2f(${width}, -${height}) + vec2f(-1, 1), 0, 1), ${varyings.map(([, , name]) => name)});
      }
      @fragment fn paint(given: Varyings) -> @location(0) vec4f {
        ${varyings.map(([, , name]) => `${name} = given.${name};`).join('')}
        return morphFragment();
      }`,
  });
  const attributes = MORPH_ATTRIBUTES.map(({ format, offset }, shaderLocation) => ({
    format,
    offset,
    shaderLocation,
  }));
  const over = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
  return device.createRenderPipelineAsync({
    layout: 'auto',
    primitive: { topology: 'triangle-strip' },
    vertex: { module, buffers: [{ arrayStride: MORPH_STRIDE, stepMode: 'instance', attributes }] },
    fragment: { module, targets: [{ format: 'rgba8unorm', blend: { color: over, alpha: over } }] },
  });
}

async function webGpuHost(width, height) {
  const adapter = await navigator.gpu.requestAdapter();
  const device = await adapter.requestDevice();
  const pipeline = await createPipeline(device, width, height);
  const { COPY_DST, MAP_READ, UNIFORM, VERTEX } = GPUBufferUsage;
  const upload = (data, usage) => {
    const buffer = device.createBuffer({ size: data.byteLength, usage: usage | COPY_DST });
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  };
  const makeTexture = (size, usage) => device.createTexture({ size, usage, format: 'rgba8unorm' });
  const viewOf = ({ width, height, data }) => {
    const texture = makeTexture(
      [width, height],
      GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
    );
    device.queue.writeTexture({ texture }, data, { bytesPerRow: width * 4 }, [width, height]);
    return texture.createView();
  };
  const texture = makeTexture(
    [width, height],
    GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  );
  return async (leg, uniforms) => {
    const sheets = (leg.sheets ?? [NO_SHEET, NO_SHEET]).map(viewOf);
    const resources = [{ buffer: upload(uniforms, UNIFORM) }, device.createSampler(), ...sheets];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(
      0,
      device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    );
    pass.setVertexBuffer(0, upload(packMorphAttributes(leg), VERTEX));
    pass.draw(4, leg.particles.count);
    pass.end();
    const buffer = device.createBuffer({ size: width * height * 4, usage: MAP_READ | COPY_DST });
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: width * 4 }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    return new Uint8Array(buffer.getMappedRange());
  };
}

/** Gives a function like `drawMorph`, which returns premultiplied bytes. `width` is a multiple of 64. */
export async function createHost(kind, width, height) {
  const draw = kind === 'webgpu' ? await webGpuHost(width, height) : webGlHost(kind, width, height);
  const uniforms = new Float32Array(MORPH_UNIFORM_VECTORS * 4);
  return (morph, progress, matrix) =>
    draw(morph.legs[packMorphUniforms(uniforms, morph, progress, matrix)], uniforms);
}
