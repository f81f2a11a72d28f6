// The programs of the PixiJS host, in GLSL ES 1.00. The build runs this file; see gpu/glsl.ts.
import { GHOST_FRAGMENT_GLSL, GHOST_VERTEX_GLSL } from '../../effects/afterimage/shader.js';
import { crtGlsl } from '../../effects/crt/shader.js';
import { MORPH_ATTRIBUTES } from '../../effects/morph/gpu.js';
import { morphFragmentGlsl, morphVertexGlsl } from '../../effects/morph/shader.js';
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../../effects/residual/shader.js';
import { LOOK } from '../../effects/residual/window.js';
import { attributes, HEADER, type Program, value } from '../../gpu/glsl.js';
import { HOST } from '../../gpu/values.js';

/** The name of the uniforms, which the build shortens. */
export const VALUES = 'uValues';

/** The host's own vectors, by their index. */
export const CLIP = HOST; // the scale and offset from the target's pixels to clip space
export const TINT = HOST + 1; // premultiplied
export const AXES = HOST + 2; // a, b, c and d of the map from the unit square to the target's pixels
export const ORIGIN = HOST + 3; // its tx and ty
export const SIZES = HOST; // of a filter's picture, then of the larger, pooled texture that holds it
export const GHOST_FLAGS = LOOK + 1; // 1 to round corners, and 1 for a texture of straight alpha

export const PREAMBLE = HEADER;

/** `aPosition` is a corner of the unit square. */
function program(vertex: string, fragment: string): Program {
  return [`attribute vec2 aPosition; ${vertex}`, fragment];
}

/** The bias reaches the top mipmap, which GLSL ES 1.00 has no other way to ask for. */
function sampler(name: string, texture = 'uTexture'): string {
  return `uniform sampler2D ${texture};
vec4 ${name}(vec2 uv) { return texture2D(${texture}, uv, -16.0); }`;
}

function toClip(pixel: string): string {
  return `gl_Position = vec4((${pixel}) * ${value(CLIP)}.xy + ${value(CLIP)}.zw, 0.0, 1.0);`;
}

/** Fills the parallelogram that `AXES` and `ORIGIN` give with a colour, which may use `vUv`. */
function quadProgram(body: string, color: string): Program {
  return program(
    `varying vec2 vUv;
void main() {
  vUv = aPosition;
  ${toClip(`${value(ORIGIN)}.xy + aPosition.x * ${value(AXES)}.xy + aPosition.y * ${value(AXES)}.zw`)}
}`,
    `varying vec2 vUv; ${body} void main() { gl_FragColor = ${color} * ${value(TINT)}; }`,
  );
}

const SIZE = `${value(SIZES)}.xy`;

/** PixiJS places a filter's quad itself. */
export const TUBE = program(
  `uniform vec4 uOutputFrame, uOutputTexture;
varying vec2 vUv;
void main() {
  vec2 place = (aPosition * uOutputFrame.zw + uOutputFrame.xy) * 2.0 / uOutputTexture.xy - 1.0;
  vUv = aPosition;
  gl_Position = vec4(place * vec2(1.0, uOutputTexture.z), 0.0, 1.0);
}`,
  `varying vec2 vUv; ${sampler('tap')}
vec4 crtSample(vec2 uv) { return tap(clamp(uv * ${SIZE}, vec2(0.5), ${SIZE} - 0.5) / ${value(SIZES)}.zw); }
${crtGlsl()}
void main() { gl_FragColor = crt(floor(vUv * ${SIZE}) + 0.5); }`,
);

export const COPY = quadProgram(sampler('tap'), 'tap(vUv)');

export const STEP = quadProgram(
  sampler('residualHeld') + sampler('residualStamps', 'uTexture1') + RESIDUAL_STEP_GLSL,
  'residualStep(vUv)',
);

export const SHOW = quadProgram(sampler('residualHeld') + RESIDUAL_SHOW_GLSL, 'residualColor(vUv)');

const [ghostInputs, [axes, origins, texelAxes, shade]] = attributes(4);
const GHOST_VARYINGS = 'varying vec2 vUv; varying vec4 vBounds; varying vec4 vShade;';

// PixiJS rounds in clip space, so which way a half goes depends on the target.
export const GHOSTS = program(
  `${ghostInputs}${GHOST_VARYINGS}${GHOST_VERTEX_GLSL}
void main() {
  vec2 corner = ghostPosition(aPosition, ${axes}, ${origins});
  vec2 way = sign(${value(CLIP)}.xy);
  vUv = ghostTexel(aPosition, ${texelAxes}, ${origins});
  vBounds = ghostBounds(${texelAxes}, ${origins});
  vShade = ${shade};
  ${toClip(`mix(corner, floor(corner * way + 0.5) * way, ${value(GHOST_FLAGS)}.x)`)}
}`,
  `${GHOST_VARYINGS}${sampler('tap')}
vec4 ghostSample(vec2 uv) {
  vec4 color = tap(uv);
  return vec4(color.rgb * mix(1.0, color.a, ${value(GHOST_FLAGS)}.y), color.a);
}
${GHOST_FRAGMENT_GLSL}
void main() { gl_FragColor = ghostColor(vUv, vBounds, vShade, ${value(LOOK)}) * ${value(TINT)}; }`,
);

const [particleInputs, particle] = attributes(MORPH_ATTRIBUTES.length);

export const PARTICLES = program(
  `${particleInputs}${morphVertexGlsl()}
void main() { ${toClip(`morphVertex(aPosition, ${particle})`)} }`,
  `${sampler('morphFrom')}${sampler('morphTo', 'uTexture1')}${morphFragmentGlsl()}
void main() { gl_FragColor = morphFragment() * ${value(TINT)}; }`,
);
