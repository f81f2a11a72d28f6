import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { FileError, truncatedError, wrapSystemError } from '../error.js';

const BUFFER_BYTES = 1 << 16;

/** Reads a file through a small buffer, so that a long animation is never all in memory. */
export class BufferedFile {
  readonly size: number;
  private start = 0;
  private buffer = Buffer.alloc(0);

  constructor(
    readonly path: string,
    private readonly descriptor: number,
  ) {
    this.size = fstatSync(descriptor).size;
  }

  /** Throws a "truncated" error if the file ends before the offset `end`. */
  checkLength(end: number): void {
    if (end > this.size) throw truncatedError(this.path);
  }

  /** Returns a range of the file. The result stays valid, because the buffer is never reused. */
  bytes(start: number, length: number): Buffer {
    this.loadRange(start, length);
    return this.buffer.subarray(start - this.start, start - this.start + length);
  }

  byte(at: number): number {
    this.loadRange(at, 1);
    return this.buffer[at - this.start];
  }

  private loadRange(start: number, length: number): void {
    if (start >= this.start && start + length <= this.start + this.buffer.length) return;
    this.checkLength(start + length);
    this.start = start;
    this.buffer = Buffer.allocUnsafe(Math.min(Math.max(length, BUFFER_BYTES), this.size - start));
    if (readSync(this.descriptor, this.buffer, { position: start }) < this.buffer.length) {
      throw truncatedError(this.path);
    }
  }
}

/** Opens a regular file, calls `use`, and closes the file. `use` must be synchronous. */
export function withFile<Result>(path: string, use: (file: BufferedFile) => Result): Result {
  let descriptor: number | undefined;
  try {
    // The type is checked first, because opening a pipe could block for ever.
    const stats = statSync(path);
    if (!stats.isFile())
      throw new FileError(path, 'unsupported', 'not an image, but a folder, a pipe or a device.');
    if (stats.size === 0) throw new FileError(path, 'empty', 'the file is empty.');
    descriptor = openSync(path, 'r');
    return use(new BufferedFile(path, descriptor));
  } catch (error) {
    throw wrapSystemError(path, 'read', error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
