// Makes writing safe. Output goes to hidden temporary files beside its targets, and those are
// renamed only once all are complete. So a failed or aborted write leaves existing files intact.
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { atExit } from '../at-exit.js';
import { FileError, wrapSystemError } from '../error.js';
import type { WriteSettings } from './options.js';
import { removeAbandonedFiles, temporaryName } from './temporary-files.js';

export interface OutputFile {
  append(...parts: Uint8Array[]): Promise<void>;
  /** Rewrites bytes that were appended earlier. */
  patch(position: number, bytes: Uint8Array): Promise<void>;
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Returns a key that is the same for every name and link of one file. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

export function wrapWriteErrors<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw wrapSystemError(path, 'written', error);
  }
}

/**
 * Gives the new file the old file's permissions, and flushes it to disk before it replaces the old.
 */
function prepareToReplace(temporary: string, old: BigIntStats): void {
  const descriptor = openSync(temporary, 'r+');
  try {
    fchmodSync(descriptor, Number(old.mode) & 0o777);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export class Staging {
  private readonly files: { path: string; target: string; temporary: string }[] = [];
  private readonly temporaries: string[] = [];
  private readonly obsoleteFiles: string[] = [];
  private readonly tidiedFolders = new Set<string>();
  private readonly cancelAtExit: () => void;
  private newFolder?: string;
  private readonly protectedFiles: Set<string>;

  constructor(private readonly settings: WriteSettings) {
    const existing = settings.protect.flatMap(
      (path) => wrapWriteErrors(path, () => statOf(path)) ?? [],
    );
    this.protectedFiles = new Set(existing.map(identityOf));
    this.cancelAtExit = atExit(() => this.discard());
  }

  /** Throws if `path` may not be written. */
  checkWritable(path: string): void {
    wrapWriteErrors(path, () => {
      const folder = dirname(path);
      if (!statOf(folder)?.isDirectory()) {
        throw new FileError(path, 'missing', `the folder ${folder} does not exist.`);
      }
      accessSync(folder, constants.W_OK);
      const stats = statOf(path);
      if (stats && this.protectedFiles.has(identityOf(stats))) {
        throw new FileError(
          path,
          'protected',
          'it is an input, and is never replaced. Choose another name.',
        );
      }
      if (stats && !stats.isFile()) {
        throw new FileError(path, 'invalid', 'it is a folder or a device, not a file.');
      }
      if (!this.settings.overwrite && lstatSync(path, { throwIfNoEntry: false })) {
        throw new FileError(path, 'exists', 'the file already exists.');
      }
    });
  }

  /**
   * Returns a temporary path that `commit` will rename to `path`, or to the file that `path` links
   * to.
   */
  reserve(path: string): string {
    this.checkWritable(path);
    const target = statOf(path) ? realpathSync(path) : path;
    const temporary = this.temporaryPath(target);
    this.files.push({ path, target, temporary });
    return temporary;
  }

  /** Returns a temporary path in the same folder as `path`. `discard` removes the file. */
  temporaryPath(path: string): string {
    const folder = dirname(path);
    if (!this.tidiedFolders.has(folder)) removeAbandonedFiles(folder);
    this.tidiedFolders.add(folder);
    const temporary = join(folder, temporaryName());
    this.temporaries.push(temporary);
    return temporary;
  }

  /** Creates a folder if there is none. `discard` removes a new folder that is still empty. */
  makeFolder(path: string): void {
    this.newFolder = wrapWriteErrors(path, () => mkdirSync(path, { recursive: true }));
  }

  /** Schedules an old file for removal once the new files are in place. */
  removeOnCommit(path: string): void {
    this.obsoleteFiles.push(path);
  }

  async write(path: string, fill: (output: OutputFile) => Promise<void>): Promise<void> {
    const rejectWithFileError = (error: unknown): Promise<never> =>
      Promise.reject(wrapSystemError(path, 'written', error));
    const file: FileHandle = await open(this.reserve(path), 'wx').catch(rejectWithFileError);
    try {
      await fill({
        append: (...parts) => file.writeFile(Buffer.concat(parts)).catch(rejectWithFileError),
        patch: async (at, totalBytes) =>
          void (await file.write(totalBytes, 0, totalBytes.length, at).catch(rejectWithFileError)),
      });
    } finally {
      await file.close().catch(rejectWithFileError);
    }
  }

  /** Returns the total size of the files that are waiting to be committed. */
  bytes(): number {
    return this.files.reduce(
      (sum, { path, temporary }) => sum + wrapWriteErrors(path, () => statSync(temporary).size),
      0,
    );
  }

  /**
   * Moves the files into place. This is synchronous, so that an abort cannot come between two
   * files.
   */
  commit(): void {
    this.settings.signal?.throwIfAborted();
    for (const { path } of this.files) this.checkWritable(path);
    for (const { path, target, temporary } of this.files) {
      wrapWriteErrors(path, () => {
        const old = statOf(target);
        if (old) prepareToReplace(temporary, old);
        renameSync(temporary, target);
      });
    }
    for (const path of this.obsoleteFiles)
      wrapWriteErrors(path, () => rmSync(path, { force: true }));
  }

  discard(): void {
    this.cancelAtExit();
    for (const temporary of this.temporaries.splice(0)) rmSync(temporary, { force: true });
    if (this.newFolder && readdirSync(this.newFolder).length === 0) rmdirSync(this.newFolder);
  }
}
