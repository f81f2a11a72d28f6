export { bake } from './bake/bake.js';
export type { BakeOptions, BakeResult } from './bake/options.js';
export { FileError, type FileErrorCode } from './error.js';
export type { TimedFrame } from './frame.js';
export type { ReadOptions } from './read/options.js';
export { probeFrames, readFrames } from './read/read-frames.js';
export type { FramesInfo } from './read/source.js';
export type { WriteOptions } from './write/options.js';
export { writeFrames } from './write/write-frames.js';
