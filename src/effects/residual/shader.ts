// The residual surface on the GPU; window.ts says how a host runs it. The bodies are valid in GLSL ES
// 1.00 and 3.00, want highp floats, and declare no uniform or varying: their vec4 arguments are the
// arrays of the same names on a `ResidualWindow`. Every `uv` runs from (0, 0) at the top left of the
// window to (1, 1), and the host's samplers turn it over if they must. Only texel centres are
// sampled, so a texture's filter does not matter.

/**
 * `residualStep(uv, sizes, change)` gives straight colour, to be written with blending off. The host
 * first declares `vec4 residualHeld(vec2 uv)` and `vec4 residualStamps(vec2 uv)`.
 */
export const RESIDUAL_STEP_GLSL = `
vec4 residualStep(vec2 uv, vec4 sizes, vec4 change) {
  vec2 pixel = floor(uv * sizes.xy) + 0.5;
  vec2 before = (pixel + change.xy) / sizes.zw;
  vec4 held = residualHeld(before);
  float level = floor(held.a * 255.0 + 0.5);
  bool isKept = level > 0.0 && before == clamp(before, 0.0, 1.0);
  float faded = isKept ? clamp(level + change.z, 0.0, 255.0) / 255.0 : 0.0;
  vec4 stamp = residualStamps(pixel / sizes.xy) * change.w;
  vec4 color = stamp + vec4(held.rgb, 1.0) * faded * (1.0 - stamp.a);
  return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : vec4(0.0);
}
`;

/**
 * `residualColor(uv, look, fadeTo)` gives premultiplied colour. The host first declares
 * `vec4 residualHeld(vec2 uv)`.
 */
export const RESIDUAL_SHOW_GLSL = `
vec4 residualTap(vec2 pixel, vec4 look, vec4 fadeTo) {
  vec4 held = residualHeld((clamp(pixel, vec2(0.0), look.xy - 1.0) + 0.5) / look.xy);
  return vec4(mix(held.rgb, fadeTo.rgb, fadeTo.a * (1.0 - held.a)), 1.0) * held.a * look.z;
}
vec4 residualColor(vec2 uv, vec4 look, vec4 fadeTo) {
  vec2 pixel = uv * look.xy;
  vec2 first = floor(pixel + (look.w > 0.5 ? -0.5 : 0.001));
  vec4 color = residualTap(first, look, fadeTo);
  if (look.w < 0.5) return color;
  vec2 weight = pixel - 0.5 - first;
  vec4 right = residualTap(first + vec2(1.0, 0.0), look, fadeTo);
  vec4 below = residualTap(first + vec2(0.0, 1.0), look, fadeTo);
  vec4 across = residualTap(first + 1.0, look, fadeTo);
  return mix(mix(color, right, weight.x), mix(below, across, weight.x), weight.y);
}
`;
