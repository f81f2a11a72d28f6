// The declarations that the particles' vertex and fragment shaders share.

// The side of a particle, in the pixels of the leg's images.
uniform float uSize;

// xy is the target pixel, and zw is the particle's top left in the first image's pixels.
varying vec4 vPosition;
// The colour of a one-pixel particle. For a block, x and y are the weights of its two patches.
varying vec4 vColor;
// The top left of the particle's patch in the first image (xy) and in the second (zw).
varying vec4 vPatches;
// How far shrinking has moved each edge inwards.
varying float vInset;
