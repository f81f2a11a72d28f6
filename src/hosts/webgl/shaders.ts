// The programs of the WebGL host, in GLSL ES 3.00. The build runs this file; see gpu/glsl.ts.
import { GHOST_FRAGMENT_GLSL, GHOST_VERTEX_GLSL } from '../../effects/afterimage/shader.js';
import { crtGlsl } from '../../effects/crt/shader.js';
import { CLOCK, MORPH_ATTRIBUTES, MORPH_STRIDE } from '../../effects/morph/gpu.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../../effects/morph/shader.js';
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../../effects/residual/shader.js';
import { LOOK } from '../../effects/residual/window.js';
import { HEADER, type Program, value } from '../../gpu/glsl.js';
import { HOST } from '../../gpu/values.js';

/** The name of the uniforms, which the build shortens. */
export const VALUES = 'uValues';

/** The host's own vectors, by their index. */
export const TARGET = HOST; // the viewport's left, top, width and height
export const SOURCE = HOST + 1; // 1 if the texture's rows run upwards, and a morph's alpha
export const REGION = HOST + 2; // the source's x, y, width and height, in texels

/** Particles to an instance, and to a row of their texture. */
export const ROW = 1024;
/** Each texel holds three words. */
export const TEXELS = MORPH_STRIDE / 12;

/** Samplers default to low precision, which on a phone would round half floats to eight bits. */
export const PREAMBLE = `#version 300 es
precision highp int; precision highp sampler2D; precision highp usampler2D; ${HEADER}`;

function program(vertex: string, fragment: string): Program {
  return [
    vertex.replaceAll('varying', 'out'),
    `out vec4 result; ${fragment.replaceAll('varying', 'in')}`,
  ];
}

function sampler(name: string, unit: number): string {
  return `uniform sampler2D uTexture${unit};
vec4 ${name}(vec2 uv) { return textureLod(uTexture${unit}, vec2(uv.x, abs(${value(SOURCE)}.x - uv.y)), 0.0); }`;
}

const CORNER = 'vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1)';
/** This fragment's centre, from the target's top left. */
const HERE = `(gl_FragCoord.xy - ${value(TARGET)}.xy) * vec2(1, -1)`;
/** One triangle over the whole target, which has no seam to shade twice. */
const COVER = `void main() { gl_Position = vec4(${CORNER} * 4.0 - 1.0, 0, 1); }`;

function project(pixel: string): string {
  return `vec4((2.0 * ${pixel} / ${value(TARGET)}.zw - 1.0) * vec2(1, -1), 0, 1)`;
}

export const TUBE = program(
  COVER,
  `${sampler('tap', 0)}
vec4 crtSample(vec2 place) {
  vec4 region = ${value(REGION)};
  vec2 texel = region.xy + clamp(place * region.zw, vec2(0.5), region.zw - 0.5);
  return tap(texel / vec2(textureSize(uTexture0, 0)));
}
${crtGlsl()}
void main() { result = crt(${HERE}); }`,
);

function unpack({ format, offset }: (typeof MORPH_ATTRIBUTES)[number]): string {
  const word = (at: number): string => `fetch(id, ${Math.floor(at / 12)})[${(at / 4) % 3}]`;
  if (format === 'unorm8x4') return `bytes(${word(offset)})`;
  return `vec4(unpackUnorm2x16(${word(offset)}), unpackUnorm2x16(${word(offset + 4)}))`;
}

// The smaller image repeats its particles, one after another. In a cross-fade they would pile up, so
// all but the first are dropped.
export const PARTICLES = program(
  `${morphVertexGlsl()}
uniform usampler2D uTexture2;
uvec3 fetch(int id, int part) {
  return texelFetch(uTexture2, ivec2(id % ${ROW} * ${TEXELS} + part, id / ${ROW}), 0).xyz;
}
vec4 bytes(uint word) { return vec4(uvec4(word) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }
vec2 resting(int id) {
  vec4 ends = ${unpack(MORPH_ATTRIBUTES[0])};
  return ${value(CLOCK)}.x < 0.5 ? ends.xz : ends.yw;
}
void main() {
  int id = gl_InstanceID * ${ROW} + (gl_VertexID >> 2);
  gl_Position = ${project(`morphVertex(${CORNER}, ${MORPH_ATTRIBUTES.map(unpack)})`)};
  if (${value(SOURCE)}.y < 1.0 && id > 0 && resting(id) == resting(id - 1)) gl_Position = vec4(0, 0, 0, 1);
}`,
  `${sampler('morphFrom', 0)}${sampler('morphTo', 1)}${morphFragmentGlsl()}
void main() { result = morphFragment() * ${value(SOURCE)}.y; }`,
);

/**
 * A quad is drawn a pixel too large and cut to shape in the fragment shader, by the rule of
 * `BitmapData.draw`. So its edges do not depend on how a GPU rounds vertices, nor on multisampling.
 * `body` defines `vec4 shade(vec2 texel)`.
 */
function quadProgram(body: string): Program {
  const varyings = ['vInverse', 'vOrigins', 'vTexelAxes', 'vBounds', 'vShade', 'vOffsets'];
  const inputs = ['aAxes', 'aOrigins', 'aTexelAxes', 'aShade', 'aOffsets'];
  const shared = varyings.map((name) => `flat varying vec4 ${name};`).join('') + GHOST_VERTEX_GLSL;
  return program(
    `${shared}${inputs.map((name, i) => `layout(location = ${i}) in vec4 ${name};`).join('')}
void main() {
  mat2 back = inverse(mat2(aAxes));
  vec2 corner = ${CORNER};
  vec2 spare = (abs(back[0]) + abs(back[1])) * (2.0 * corner - 1.0);
  gl_Position = ${project('ghostPosition(corner + spare, aAxes, aOrigins)')};
  vInverse = vec4(back);
  vOrigins = aOrigins;
  vTexelAxes = aTexelAxes;
  vBounds = ghostBounds(aTexelAxes, aOrigins);
  vShade = aShade;
  vOffsets = aOffsets;
}`,
    `${shared}${body}
void main() {
  vec2 texel = ghostTexel(mat2(vInverse) * (${HERE} - vOrigins.xy), vTexelAxes, vOrigins);
  vec2 center = floor(texel + 0.001) + 0.5;
  if (center != clamp(center, vBounds.xy, vBounds.zw)) discard;
  result = shade(texel);
}`,
  );
}

const GHOST = sampler('ghostSample', 0) + GHOST_FRAGMENT_GLSL;
const GHOST_LOOK = `vec4(textureSize(uTexture0, 0), ${value(LOOK)}.zw)`;

export const GHOSTS = quadProgram(`${GHOST}
vec4 shade(vec2 texel) { return ghostColor(texel, vBounds, vShade, ${GHOST_LOOK}); }`);

/** The colour transform works on straight levels and truncates, as it does on the CPU. */
export const STAMPS = quadProgram(`${GHOST}
vec4 shade(vec2 texel) {
  vec4 color = ghostColor(texel, vBounds, vec4(1.0), ${GHOST_LOOK});
  if (color.a < 0.5 / 255.0) discard;
  vec4 levels = round(255.0 * vec4(color.rgb / color.a, color.a));
  color = clamp((floor(levels * trunc(vShade * 256.0) / 256.0) + trunc(vOffsets)) / 255.0, 0.0, 1.0);
  return vec4(color.rgb, 1.0) * color.a;
}`);

export const SHOW = quadProgram(`${sampler('residualHeld', 0)}${RESIDUAL_SHOW_GLSL}
vec4 shade(vec2 texel) { return residualColor(texel / ${value(LOOK)}.xy); }`);

export const STEP = program(
  COVER,
  `${sampler('residualHeld', 0)}${sampler('residualStamps', 1)}${RESIDUAL_STEP_GLSL}
void main() { result = residualStep(${HERE} / ${value(LOOK)}.xy); }`,
);
