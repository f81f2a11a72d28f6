// The programs of the Phaser host, in GLSL ES 1.00. The build runs this file; see gpu/glsl.ts.
import { crtGlsl } from '../../effects/crt/shader.js';
import { MORPH_ATTRIBUTES } from '../../effects/morph/gpu.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../../effects/morph/shader.js';
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../../effects/residual/shader.js';
import { attributes, HEADER, type Program, value } from '../../gpu/glsl.js';
import { HOST } from '../../gpu/values.js';

/** The name of the uniforms, which the build shortens. */
export const VALUES = 'uValues';

/** The host's own vectors, by their index. */
export const AXES = HOST; // a, b, c and d of the map to the target's pixels
export const ORIGIN = HOST + 1; // its tx and ty, then the target's width and height
export const INPUT = HOST + 2; // a filter's padding at the left and top, then its input's size
export const ALPHA = HOST + 3;

export const PREAMBLE = HEADER;

const SIZE = `${value(ORIGIN)}.zw`;

function toClip(pixel: string): string {
  return `gl_Position = vec4((2.0 * (${pixel}) / ${SIZE} - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);`;
}

function sampler(name: string, unit: number, place = 'uv'): string {
  return `uniform sampler2D uTexture${unit};
vec4 ${name}(vec2 uv) { return texture2D(uTexture${unit}, ${place}); }`;
}

/** The rows of Phaser's own textures run upwards. */
const TURNED = 'vec2(uv.x, 1.0 - uv.y)';

/** Fills the mapped unit square with a colour, which may use `vUv`, from (0, 0) at its top left. */
function quadProgram(body: string, color: string): Program {
  return [
    `attribute vec2 aPosition;
varying vec2 vUv;
void main() {
  vUv = aPosition;
  ${toClip(`${value(ORIGIN)}.xy + aPosition.x * ${value(AXES)}.xy + aPosition.y * ${value(AXES)}.zw`)}
}`,
    `varying vec2 vUv; ${body} void main() { gl_FragColor = ${color}; }`,
  ];
}

// The picture is the output. It is larger than the input if the filter has padding, which is clear.
export const TUBE = quadProgram(
  `${sampler('tap', 0, TURNED)}
vec4 crtSample(vec2 place) {
  vec2 pixel = clamp(place * ${SIZE}, vec2(0.5), ${SIZE} - 0.5) + ${value(INPUT)}.xy;
  vec2 inside = clamp(pixel, vec2(0.5), ${value(INPUT)}.zw - 0.5);
  vec2 cover = max(1.0 - abs(pixel - inside), vec2(0.0));
  return tap(inside / ${value(INPUT)}.zw) * cover.x * cover.y;
}
${crtGlsl()}`,
  `crt(floor(vUv * ${SIZE}) + 0.5)`,
);

const HELD = sampler('residualHeld', 0, TURNED);

export const STEP = quadProgram(
  HELD + sampler('residualStamps', 1, TURNED) + RESIDUAL_STEP_GLSL,
  'residualStep(vUv)',
);

export const SHOW = quadProgram(
  HELD + RESIDUAL_SHOW_GLSL,
  `residualColor(vUv) * ${value(ALPHA)}.x`,
);

const [inputs, particle] = attributes(MORPH_ATTRIBUTES.length);

export const PARTICLES: Program = [
  `attribute vec2 aPosition; ${inputs}${morphVertexGlsl()}
void main() { ${toClip(`morphVertex(aPosition, ${particle})`)} }`,
  `${sampler('morphFrom', 0)}${sampler('morphTo', 1)}${morphFragmentGlsl()}
void main() { gl_FragColor = morphFragment(); }`,
];
