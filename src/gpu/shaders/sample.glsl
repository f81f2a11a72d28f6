// Samples a picture by the same rules as BitmapData.draw. Only texel centres inside the picture are
// read, so the texture's own filter does not matter, and neighbours in an atlas never bleed in.
//
// Before including this file, define `vec4 texelAt(vec2 center)` to return premultiplied colour.

// The epsilon makes a sample exactly on a boundary take the next texel, as it does on the CPU.
vec2 nearestCenter(vec2 point) {
  return floor(point + 0.001) + 0.5;
}

bool isOutside(vec2 point, vec2 size) {
  vec2 center = nearestCenter(point);
  return min(center.x, center.y) < 0.0 || center.x > size.x || center.y > size.y;
}

vec4 clampedTexel(vec2 center, vec2 size) {
  return texelAt(clamp(center, vec2(0.5), size - 0.5));
}

vec4 samplePicture(vec2 point, vec2 size, bool isSmooth) {
  if (!isSmooth) {
    return clampedTexel(nearestCenter(point), size);
  }
  vec2 first = floor(point - 0.5) + 0.5;
  vec2 weight = point - first;
  vec4 above = mix(clampedTexel(first, size), clampedTexel(first + vec2(1.0, 0.0), size), weight.x);
  vec4 below =
    mix(clampedTexel(first + vec2(0.0, 1.0), size), clampedTexel(first + 1.0, size), weight.x);
  return mix(above, below, weight.y);
}
