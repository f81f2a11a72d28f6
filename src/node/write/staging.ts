// Nothing is lost: output goes to hidden files beside its targets, which take their names at the end.
import { randomBytes } from 'node:crypto';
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
import { explain, FileError } from '../error.js';
import type { Settings } from './options.js';

export interface Output {
  append(...parts: Uint8Array[]): Promise<void>;
  /** Rewrites bytes that were appended earlier. */
  patch(position: number, bytes: Uint8Array): Promise<void>;
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** The same for every name and link of one file. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

function blameSystem<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explain(path, 'written', error);
  }
}

/** The new file takes the old one's mode, and is on the disk before the old one goes. */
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
  private readonly retired: string[] = [];
  private readonly release: () => void;
  private newFolder?: string;
  private readonly protectedFiles: Set<string>;

  constructor(private readonly settings: Settings) {
    const existing = settings.protect.flatMap(
      (path) => blameSystem(path, () => statOf(path)) ?? [],
    );
    this.protectedFiles = new Set(existing.map(identityOf));
    this.release = atExit(() => this.discard());
  }

  /** Refuses a path that may not be written. */
  check(path: string): void {
    blameSystem(path, () => {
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

  /** The temporary path that will become `path`, or the file that `path` links to. */
  reserve(path: string): string {
    this.check(path);
    const target = statOf(path) ? realpathSync(path) : path;
    const temporary = this.scratch(target);
    this.files.push({ path, target, temporary });
    return temporary;
  }

  /** A path beside `path`, for a file that is removed at the end. */
  scratch(path: string): string {
    const temporary = join(dirname(path), `.blitfx-${randomBytes(8).toString('hex')}.tmp`);
    this.temporaries.push(temporary);
    return temporary;
  }

  /** Makes a folder if there is none. It goes again if it stays empty. */
  makeFolder(path: string): void {
    this.newFolder = blameSystem(path, () => mkdirSync(path, { recursive: true }));
  }

  /** Has an old file removed once the new ones are in place. */
  retire(path: string): void {
    this.retired.push(path);
  }

  async write(path: string, fill: (output: Output) => Promise<void>): Promise<void> {
    const blame = (error: unknown): Promise<never> =>
      Promise.reject(explain(path, 'written', error));
    const file: FileHandle = await open(this.reserve(path), 'wx').catch(blame);
    try {
      await fill({
        append: (...parts) => file.writeFile(Buffer.concat(parts)).catch(blame),
        patch: async (at, bytes) =>
          void (await file.write(bytes, 0, bytes.length, at).catch(blame)),
      });
    } finally {
      await file.close().catch(blame);
    }
  }

  /** The size of all that is to be committed. */
  bytes(): number {
    return this.files.reduce(
      (sum, { path, temporary }) => sum + blameSystem(path, () => statSync(temporary).size),
      0,
    );
  }

  /** Synchronous, so that no abort can come between two files of a set. */
  commit(): void {
    this.settings.signal?.throwIfAborted();
    for (const { path } of this.files) this.check(path);
    for (const { path, target, temporary } of this.files) {
      blameSystem(path, () => {
        const old = statOf(target);
        if (old) prepareToReplace(temporary, old);
        renameSync(temporary, target);
      });
    }
    for (const path of this.retired) blameSystem(path, () => rmSync(path, { force: true }));
  }

  discard(): void {
    this.release();
    for (const temporary of this.temporaries.splice(0)) rmSync(temporary, { force: true });
    if (this.newFolder && readdirSync(this.newFolder).length === 0) rmdirSync(this.newFolder);
  }
}
