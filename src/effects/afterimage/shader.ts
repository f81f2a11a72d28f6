// A ghost on the GPU: one quad, described by the four vec4s that `packGhost` writes. The bodies
// follow the rules in gpu/glsl.ts, and declare no uniform, attribute or varying.
//
// Vertex stage, for a `corner` of the unit square:
//   ghostPosition(corner, axes, origins)    where it goes, in the space given to `packGhost`
//   ghostTexel(corner, texelAxes, origins)  the place in the texture, in texels; interpolate it
//   ghostBounds(texelAxes, origins)         the outermost texel centres; the same at each corner
// Fragment stage, after the host's `vec4 ghostSample(vec2 uv)`, which returns premultiplied colour:
//   ghostColor(texel, bounds, shade, look)  premultiplied; `look` is the texture's size in texels,
//                                           then 1 for a silhouette, then 1 for smoothing
//
// Only texel centres inside the frame are sampled. So the texture's own filter does not matter, and
// an atlas never bleeds. A host should sample the top mipmap.

export const GHOST_VERTEX_GLSL = `
vec2 ghostPosition(vec2 corner, vec4 axes, vec4 origins) {
  return origins.xy + corner.x * axes.xy + corner.y * axes.zw;
}
vec2 ghostTexel(vec2 corner, vec4 texelAxes, vec4 origins) {
  return origins.zw + corner.x * texelAxes.xy + corner.y * texelAxes.zw;
}
vec4 ghostBounds(vec4 texelAxes, vec4 origins) {
  vec2 opposite = ghostTexel(vec2(1.0), texelAxes, origins);
  return vec4(min(origins.zw, opposite) + 0.5, max(origins.zw, opposite) - 0.5);
}
`;

// The thousandth makes a sample on a boundary take the later texel, as on the CPU.
export const GHOST_FRAGMENT_GLSL = `
vec4 ghostTap(vec2 texel, vec4 bounds, vec4 look) {
  return ghostSample(clamp(texel + 0.5, bounds.xy, bounds.zw) / look.xy);
}
vec4 ghostColor(vec2 texel, vec4 bounds, vec4 shade, vec4 look) {
  vec2 first = floor(texel + 0.001 * (1.0 - look.w) - 0.5 * look.w);
  vec4 color = ghostTap(first, bounds, look);
  if (look.w > 0.5) {
    vec2 weight = texel - 0.5 - first;
    vec4 right = ghostTap(first + vec2(1.0, 0.0), bounds, look);
    vec4 below = ghostTap(first + vec2(0.0, 1.0), bounds, look);
    vec4 across = ghostTap(first + 1.0, bounds, look);
    color = mix(mix(color, right, weight.x), mix(below, across, weight.x), weight.y);
  }
  return vec4(mix(color.rgb, color.aaa, look.z) * shade.rgb, color.a) * shade.a;
}
`;
