// The position on the screen, from -1 to 1.
varying vec2 vScreen;
// The position in the signal's rows, and then in scanlines. Each is x + y × vScreen.x².
varying vec2 vSignalY;
varying vec2 vScanTurns;
// The position in stripes of the mask, and how far every second row of the mask is shifted.
varying vec3 vMaskCell;
