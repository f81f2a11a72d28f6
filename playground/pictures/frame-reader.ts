import type { Pixels } from 'blitfx';
import type { Framing } from '../../src/bake/framing.js';
import { resizeFrame } from './clip.js';
import { type DrawFrame, type Footage, rasterizeFrame } from './footage.js';

/** Decoding this many frames in order to skip them is about as quick as seeking. */
const MAX_SKIPPED_FRAMES = 60;
/** An unused decoder is closed after this long, because browsers allow only a few at once. */
const IDLE_MS = 2000;
/** The preview and the presets' thumbnails each need a reader. */
const SHARED_READER_COUNT = 2;

/**
 * Gives any frame of some footage, cropped and scaled. It is quickest when the frames are read in
 * order. It keeps the last `capacity` frames that it decoded.
 */
export class FrameReader {
  readonly #footage: Footage;
  readonly #framing: Framing;
  readonly #capacity: number;
  readonly #cache = new Map<number, Pixels>();
  #decoder: AsyncGenerator<DrawFrame> | undefined;
  #nextIndex = 0;
  #idleTimer = 0;
  /** Reads wait for each other, because they share one decoder. */
  #lastRead: Promise<unknown> = Promise.resolve();

  constructor(footage: Footage, framing: Framing, capacity = 1) {
    [this.#footage, this.#framing, this.#capacity] = [footage, framing, capacity];
  }

  read(index: number): Promise<Pixels> {
    const pixels = this.#lastRead.then(() => this.#cache.get(index) ?? this.#decode(index));
    this.#lastRead = pixels.catch(() => this.#closeDecoder());
    return pixels;
  }

  async #decode(index: number): Promise<Pixels> {
    clearTimeout(this.#idleTimer);
    if (index < this.#nextIndex || index > this.#nextIndex + MAX_SKIPPED_FRAMES)
      this.#closeDecoder();
    if (!this.#decoder) [this.#decoder, this.#nextIndex] = [this.#footage.decode(index), index];
    let draw: DrawFrame;
    do {
      const { done, value } = await this.#decoder.next();
      if (done) throw new Error('The file is damaged: some of its frames cannot be decoded.');
      draw = value;
    } while (this.#nextIndex++ < index);
    const pixels = this.#rasterize(draw);
    this.#cache.set(index, pixels);
    if (this.#cache.size > this.#capacity) this.#cache.delete([...this.#cache.keys()][0]);
    this.#idleTimer = setTimeout(() => this.#closeDecoder(), IDLE_MS);
    return pixels;
  }

  /** A frame is edited before it is enlarged, which keeps the pixels of pixel art square. */
  #rasterize(draw: DrawFrame): Pixels {
    const [footage, { part, size }] = [this.#footage, this.#framing];
    const decodedSize = size.width > part.width ? part : size;
    const decoded = rasterizeFrame(footage, draw, { part, size: decodedSize });
    return resizeFrame(footage.edit?.(decoded) ?? decoded, size, !footage.isPixelArt);
  }

  #closeDecoder(): void {
    this.#decoder?.return(undefined);
    this.#decoder = undefined;
  }
}

/** Only the latest footage has shared readers, so that the files kept for Undo hold no frames. */
let shared: { footage: Footage; readers: Map<string, FrameReader> } | undefined;

/** Returns a reader that outlives a scene, so that changing an option decodes nothing again. */
export function sharedReader(footage: Footage, framing: Framing, capacity?: number): FrameReader {
  if (shared?.footage !== footage) shared = { footage, readers: new Map() };
  const { readers } = shared;
  const key = JSON.stringify(framing);
  const reader = readers.get(key) ?? new FrameReader(footage, framing, capacity);
  readers.delete(key);
  readers.set(key, reader);
  if (readers.size > SHARED_READER_COUNT) readers.delete([...readers.keys()][0]);
  return reader;
}
