// Samples a picture by the rules of BitmapData.draw. Only centres of its texels are read, so the
// texture's own filter does not matter, and an atlas never bleeds.
// Include it after `vec4 texelAt(vec2 center)`, which gives premultiplied colour.

// The thousandth makes a sample on a boundary take the later texel, as on the CPU.
vec2 nearestCenter(vec2 place) {
  return floor(place + 0.001) + 0.5;
}

bool isOutside(vec2 place, vec2 size) {
  vec2 center = nearestCenter(place);
  return min(center.x, center.y) < 0.0 || center.x > size.x || center.y > size.y;
}

vec4 clampedTexel(vec2 center, vec2 size) {
  return texelAt(clamp(center, vec2(0.5), size - 0.5));
}

vec4 samplePicture(vec2 place, vec2 size, bool isSmooth) {
  if (!isSmooth) return clampedTexel(nearestCenter(place), size);
  vec2 first = floor(place - 0.5) + 0.5;
  vec2 weight = place - first;
  vec4 above = mix(clampedTexel(first, size), clampedTexel(first + vec2(1.0, 0.0), size), weight.x);
  vec4 below = mix(clampedTexel(first + vec2(0.0, 1.0), size), clampedTexel(first + 1.0, size), weight.x);
  return mix(above, below, weight.y);
}
