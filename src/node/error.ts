import { getSystemErrorMap } from 'node:util';

/** Why a file could not be read or written. `system` is a refusal such as a full disk. */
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
  /** Tells it from other errors without importing the class. */
  override readonly name = 'FileError';
  /** The file at fault, which may be one that the given file refers to. */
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
export function truncated(path: string, cause?: unknown): FileError {
  return new FileError(path, 'truncated', 'the file is truncated. Export or copy it again.', cause);
}

/** @internal */
export function damaged(path: string, detail: string, cause?: unknown): FileError {
  return new FileError(path, 'invalid', `the file is damaged (${detail}).`, cause);
}

/** @internal Names the file in an error of the operating system. Other errors pass unchanged. */
export function explain(path: string, action: 'read' | 'written', error: unknown): unknown {
  const { errno = 0, code } = (error ?? {}) as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  if (!reason) return error;
  return code === 'ENOENT' || code === 'ENOTDIR'
    ? new FileError(path, 'missing', 'no such file or folder.', error)
    : new FileError(path, 'system', `cannot be ${action}: ${reason} (${code}).`, error);
}
