// Frames the tube in a bevel with mitred corners, and a flat face, lit from above. It must match
// kernels/crt/bezel.ts.
#include "../../../gpu/shaders/fill.glsl"
#include "./bezel-shape.glsl"

uniform sampler2D uTube;
uniform sampler2D uReflection;
uniform vec2 uReflectionSize;
uniform float uBezelLight;

// 1 at a distance of 0, and falling to 0 at `width` on either side.
float ridge(float offset, float width) {
  return max(1.0 - abs(offset) / width, 0.0);
}

void main() {
  vec2 pixel = thisPixel();
  vec2 fromMiddle = pixel - 0.5 * uTargetSize;
  float pastGlass = glassDistance(picturePosition(fromMiddle));
  vec2 pastEdges = abs(fromMiddle) - 0.5 * uTubeSize - uBevel;
  float pastBevel = max(pastEdges.x, pastEdges.y);
  float pastMitre = pastEdges.x - pastEdges.y;
  float lineWidth = 1.0 + 0.035 * uBevel;
  // This runs from 0 at the glass to 1 at the outer edge of the bevel.
  float across = max(pastGlass, 0.0) / (max(pastGlass, 0.0) + max(-pastBevel, 0.001));
  float isSide = clamp(0.5 + 0.5 * pastMitre / lineWidth, 0.0, 1.0);
  float isFace = clamp(0.5 + pastBevel, 0.0, 1.0);
  float height = fromMiddle.y / uTargetSize.y;

  float isBottom = step(0.0, fromMiddle.y);
  float facet = mix(mix(0.055, 0.15, isBottom), 0.1, isSide);
  float bevelGrey = (facet + 0.04 * ridge(pastMitre, 2.0 * lineWidth)) * (0.4 + 0.6 * across);
  float grey = mix(bevelGrey, 0.115 - 0.05 * height, isFace) + 0.07 * ridge(pastBevel, lineWidth);
  float shine = (1.0 - isFace) * (0.52 - across * (0.62 - 0.16 * across));
  // A dark seam separates the glass from the bevel.
  float light = uBezelLight * clamp(pastGlass / lineWidth - 0.5, 0.0, 1.0);

  vec2 place = clamp(pixel * uReflectionSize / uTargetSize, vec2(0.5), uReflectionSize - 0.5);
  vec3 color = light * (grey + shine * readReflection(place).rgb);
  vec4 tube = readTube(clamp(fromMiddle + 0.5 * uTubeSize, vec2(0.5), uTubeSize - 0.5));
  gl_FragColor = mix(tube, vec4(color, 1.0), clamp(0.5 + pastGlass, 0.0, 1.0));
}
