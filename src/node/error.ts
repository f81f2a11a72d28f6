import { getSystemErrorMap } from 'node:util';

/**
 * Why a file could not be read or written. `system` means that the operating system or ffmpeg
 * failed, for example because the disk is full.
 */
export type FileErrorCode =
  | 'missing'
  | 'empty'
  | 'unsupported'
  | 'truncated'
  | 'invalid'
  | 'too-large'
  | 'exists'
  | 'protected'
  | 'no-ffmpeg'
  | 'system';

/** A file could not be read or written. The message is one line: the path, then the cause. */
export class FileError extends Error {
  /** Lets you recognise this error without importing the class. */
  override readonly name = 'FileError';
  /**
   * The file at fault. This may be a file that the given file refers to, such as a sheet's image.
   */
  readonly path: string;
  /** The kind of cause, for a program to act on. */
  readonly code: FileErrorCode;

  constructor(path: string, code: FileErrorCode, reason: string, cause?: unknown) {
    super(`${path}: ${reason}`.replace(/\s*\p{Cc}+\s*/gu, ' '), cause ? { cause } : undefined);
    this.path = path;
    this.code = code;
  }
}

/** @internal */
export function truncatedError(path: string, cause?: unknown): FileError {
  return new FileError(path, 'truncated', 'the file is truncated. Export or copy it again.', cause);
}

/** @internal */
export function damagedError(path: string, detail: string, cause?: unknown): FileError {
  return new FileError(path, 'invalid', `the file is damaged (${detail}).`, cause);
}

/**
 * @internal Converts an operating system error into a `FileError` that names the file. Any other
 * error is returned unchanged.
 */
export function wrapSystemError(path: string, action: 'read' | 'written', error: unknown): unknown {
  const { errno = 0, code } = (error ?? {}) as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  if (!reason) return error;
  return code === 'ENOENT' || code === 'ENOTDIR'
    ? new FileError(path, 'missing', 'no such file or folder.', error)
    : new FileError(path, 'system', `cannot be ${action}: ${reason} (${code}).`, error);
}
