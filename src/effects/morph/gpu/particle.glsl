// What both stages know of a particle.

// The side of a particle, in the pixels of the leg's images.
uniform float uSize;

// The target pixel, then the particle's top left in the first image's pixels.
varying vec4 vPlace;
// A single pixel's colour; or, for a block, how much shows of its patch in each image.
varying vec4 vColor;
// The top left of its patch in the first image, and in the second.
varying vec4 vPatches;
// How far each side has drawn in.
varying float vInset;
