// The declarations that the two stages of the grains' program share.

// This is 1 in the draw of the sparks, and 0 in that of the grains.
uniform float uDrawsSparks;

// The grain's premultiplied colour, from 0 to 255.
varying vec4 vColor;
// xy is this pixel's place within the grain, z is the grain's mass in 256ths, and w is its dither.
varying vec4 vSplat;
// The shares of a grain that go to the right column and to the lower row.
varying vec2 vShares;
