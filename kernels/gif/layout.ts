// The memory of the GIF kernels, and the values that they share with src/bake/gif.

/** GIF's LZW table holds this many strings. */
export const TABLE_SIZE: i32 = 4096;

/**
 * A target describes one pixel to the lossy compressor. It holds a 0xBBGGRR colour, and above that
 * the pixel's tolerance, of up to this many levels.
 */
export const MAX_TOLERANCE: i32 = 127;
/** The tolerance of a pixel that must get the index which the lossless image has for it. */
export const EXACT: i32 = 1;
/**
 * This bit of a target allows the pixel on screen to be kept. A target that is only this bit
 * requires it.
 */
export const KEEP: i32 = 1 << 31;

// A colour is 0xffBBGGRR, or 0 if it is transparent, so no colour equals these two values.
/** Storing this in the frame that is on screen forces a pixel to be redrawn. */
export const STALE: i32 = 1;
/** This fills the margins before and after a frame. */
export const OUTSIDE: i32 = 2;

/** The module's own constants and variables lie below this address. */
export const FIRST_FREE_BYTE: i32 = 1 << 16;

export const NODE_BYTES: i32 = 64;
/** Each string has a node. One more has no error, and the rest hold children that overflow. */
export const NODE_COUNT: i32 = TABLE_SIZE + 1 + TABLE_SIZE / 4;
/** The colour cube is cut into 32³ cells, and each caches the palette entries that are near it. */
export const CELL_COUNT: i32 = 1 << 15;
export const CELL_BYTES: i32 = 64;

// These are the addresses in a compressor's memory. The caller writes PALETTE, and reads CODES.
export const NODES: i32 = FIRST_FREE_BYTE;
export const CELLS: i32 = NODES + NODE_COUNT * NODE_BYTES;
export const IS_CELL_FILLED: i32 = CELLS + CELL_COUNT * CELL_BYTES;
export const PALETTE: i32 = IS_CELL_FILLED + CELL_COUNT;
/** The palette as 64 groups, followed by the space in which a cell ranks their entries. */
export const PALETTE_GROUPS: i32 = PALETTE + 256 * 4;
export const RANKS: i32 = PALETTE_GROUPS + 256 * 8;
/** The codes that one call found, as 16-bit numbers. */
export const CODES: i32 = RANKS + 256 * 4;
/** The number of the pixel at which the next call starts. */
export const POSITION: i32 = CODES + TABLE_SIZE * 2;
/** The caller may use the memory from here on for the image. */
export const IMAGE: i32 = POSITION + 4;
