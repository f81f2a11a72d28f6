// The residual surface on the GPU; window.ts says how a host runs it. The bodies follow the rules in
// gpu/glsl.ts, and read a `ResidualWindow`'s `values` from `uValues`. Every `uv` runs from (0, 0) at
// the top left of the window to (1, 1), and the host's samplers turn it over if they must. Only texel
// centres are sampled, so a texture's filter does not matter.
// biome-ignore lint/style/noRestrictedImports: the two trails share one way of sampling
import { GHOST_FRAGMENT_GLSL } from '../afterimage/shader.js';
import { BEFORE, CHANGE, FADE_TO, LOOK } from './window.js';

const [look, fadeTo, before, change] = [LOOK, FADE_TO, BEFORE, CHANGE].map(
  (at) => `uValues[${at}]`,
);

/**
 * `residualStep(uv)` gives straight colour, to be written with blending off. The host first declares
 * `vec4 residualHeld(vec2 uv)` and `vec4 residualStamps(vec2 uv)`.
 */
export const RESIDUAL_STEP_GLSL = `
vec4 residualStep(vec2 uv) {
  vec2 pixel = floor(uv * ${look}.xy) + 0.5;
  vec2 place = (pixel + ${change}.xy) / ${before}.xy;
  vec4 held = residualHeld(place);
  float faded = clamp(floor(held.a * 255.0 + 0.5) + ${change}.z, 0.0, 255.0) / 255.0;
  vec4 color = residualStamps(pixel / ${look}.xy) * ${change}.w;
  if (min(held.a, min(place.x, place.y)) > 0.0 && max(place.x, place.y) < 1.0) {
    color += vec4(held.rgb, 1.0) * faded * (1.0 - color.a);
  }
  return vec4(color.rgb / max(color.a, 0.000001), color.a);
}
`;

/**
 * `residualColor(uv)` gives premultiplied colour, sampled as a ghost is. The host first declares
 * `vec4 residualHeld(vec2 uv)`.
 */
export const RESIDUAL_SHOW_GLSL = `
vec4 ghostSample(vec2 uv) {
  vec4 held = residualHeld(uv);
  return vec4(mix(held.rgb, ${fadeTo}.rgb, ${fadeTo}.a * (1.0 - held.a)), 1.0) * held.a * ${before}.z;
}
${GHOST_FRAGMENT_GLSL}
vec4 residualColor(vec2 uv) {
  return ghostColor(uv * ${look}.xy, vec4(0.5, 0.5, ${look}.xy - 0.5), vec4(1.0), ${look});
}
`;
