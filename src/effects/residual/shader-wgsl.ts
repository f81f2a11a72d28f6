// The twins of shader.ts, with the same names and arguments. The host's samplers use
// `textureSampleLevel`, as they are called inside a branch.

export const RESIDUAL_STEP_WGSL = `
fn residualStep(uv: vec2f, sizes: vec4f, change: vec4f) -> vec4f {
  let pixel = floor(uv * sizes.xy) + 0.5;
  let before = (pixel + change.xy) / sizes.zw;
  let held = residualHeld(before);
  let level = floor(held.a * 255.0 + 0.5);
  let isKept = level > 0.0 && all(before == saturate(before));
  let faded = select(0.0, clamp(level + change.z, 0.0, 255.0) / 255.0, isKept);
  let stamp = residualStamps(pixel / sizes.xy) * change.w;
  let color = stamp + vec4f(held.rgb, 1.0) * faded * (1.0 - stamp.a);
  if (color.a <= 0.0) { return vec4f(0.0); }
  return vec4f(color.rgb / color.a, color.a);
}
`;

export const RESIDUAL_SHOW_WGSL = `
fn residualTap(pixel: vec2f, look: vec4f, fadeTo: vec4f) -> vec4f {
  let held = residualHeld((clamp(pixel, vec2f(0.0), look.xy - 1.0) + 0.5) / look.xy);
  return vec4f(mix(held.rgb, fadeTo.rgb, fadeTo.a * (1.0 - held.a)), 1.0) * held.a * look.z;
}
fn residualColor(uv: vec2f, look: vec4f, fadeTo: vec4f) -> vec4f {
  let pixel = uv * look.xy;
  let first = floor(pixel + select(0.001, -0.5, look.w > 0.5));
  let color = residualTap(first, look, fadeTo);
  if (look.w < 0.5) { return color; }
  let weight = pixel - 0.5 - first;
  let right = residualTap(first + vec2f(1.0, 0.0), look, fadeTo);
  let below = residualTap(first + vec2f(0.0, 1.0), look, fadeTo);
  let across = residualTap(first + 1.0, look, fadeTo);
  return mix(mix(color, right, weight.x), mix(below, across, weight.x), weight.y);
}
`;
