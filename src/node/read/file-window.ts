import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { explain, FileError, truncated } from '../error.js';

const WINDOW = 1 << 16;

/** Reads a file piecemeal, so that a long animation is never in memory whole. */
export class FileWindow {
  readonly size: number;
  private start = 0;
  private window = Buffer.alloc(0);

  constructor(
    readonly path: string,
    private readonly descriptor: number,
  ) {
    this.size = fstatSync(descriptor).size;
  }

  /** Refuses the file as truncated if it ends before `end`. */
  expect(end: number): void {
    if (end > this.size) throw truncated(this.path);
  }

  /** The result stays valid after later calls. */
  bytes(start: number, length: number): Buffer {
    this.cover(start, length);
    return this.window.subarray(start - this.start, start - this.start + length);
  }

  byte(at: number): number {
    this.cover(at, 1);
    return this.window[at - this.start];
  }

  private cover(start: number, length: number): void {
    if (start >= this.start && start + length <= this.start + this.window.length) return;
    this.expect(start + length);
    this.start = start;
    this.window = Buffer.allocUnsafe(Math.min(Math.max(length, WINDOW), this.size - start));
    if (readSync(this.descriptor, this.window, { position: start }) < this.window.length) {
      throw truncated(this.path);
    }
  }
}

export function withFile<Result>(path: string, use: (file: FileWindow) => Result): Result {
  let descriptor: number | undefined;
  try {
    // Opening a pipe would wait for ever.
    const stats = statSync(path);
    if (!stats.isFile())
      throw new FileError(path, 'unsupported', 'not an image, but a folder, a pipe or a device.');
    if (stats.size === 0) throw new FileError(path, 'empty', 'the file is empty.');
    descriptor = openSync(path, 'r');
    return use(new FileWindow(path, descriptor));
  } catch (error) {
    throw explain(path, 'read', error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
