// The twins of shader.ts, with the same names and arguments, for both stages. The host supplies
// `fn ghostSample(uv: vec2f) -> vec4f`, by `textureSampleLevel`, as it is called inside a branch.

export const GHOST_WGSL = `
fn ghostPosition(corner: vec2f, axes: vec4f, origins: vec4f) -> vec2f {
  return origins.xy + corner.x * axes.xy + corner.y * axes.zw;
}
fn ghostTexel(corner: vec2f, texelAxes: vec4f, origins: vec4f) -> vec2f {
  return origins.zw + corner.x * texelAxes.xy + corner.y * texelAxes.zw;
}
fn ghostBounds(texelAxes: vec4f, origins: vec4f) -> vec4f {
  let opposite = ghostTexel(vec2f(1.0), texelAxes, origins);
  return vec4f(min(origins.zw, opposite) + 0.5, max(origins.zw, opposite) - 0.5);
}
fn ghostTap(texel: vec2f, bounds: vec4f, look: vec4f) -> vec4f {
  return ghostSample(clamp(texel + 0.5, bounds.xy, bounds.zw) / look.xy);
}
fn ghostColor(texel: vec2f, bounds: vec4f, shade: vec4f, look: vec4f) -> vec4f {
  let first = floor(texel + select(0.001, -0.5, look.w > 0.5));
  var color = ghostTap(first, bounds, look);
  if (look.w > 0.5) {
    let weight = texel - 0.5 - first;
    let right = ghostTap(first + vec2f(1.0, 0.0), bounds, look);
    let below = ghostTap(first + vec2f(0.0, 1.0), bounds, look);
    let across = ghostTap(first + 1.0, bounds, look);
    color = mix(mix(color, right, weight.x), mix(below, across, weight.x), weight.y);
  }
  return vec4f(mix(color.rgb, color.aaa, look.z) * shade.rgb, color.a) * shade.a;
}
`;
