// The user's ffmpeg and ffprobe, started without a shell, and never left running.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { atExit } from './at-exit.js';
import { explain, FileError } from './error.js';

/** Containers that hold their own media. A playlist, which names other files, is not among them. */
const CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,wav,mp3,flac,aac';
const LOG_KEPT = 16_384;

/** With its protocol spelt out, no name can be taken for another protocol or for a flag. */
export function fileUrl(path: string): string {
  return `file:${resolve(path)}`;
}

export function inputArgs(path: string): string[] {
  return ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', fileUrl(path)];
}

/** Splits flags of our own. No name of the user's goes through here. */
export function flags(...lines: string[]): string[] {
  return lines.flatMap((line) => line.split(' '));
}

export interface Program {
  child: ChildProcessWithoutNullStreams;
  /** Waits for the end, and tells whether it succeeded and what it complained of. */
  outcome(): Promise<{ ok: boolean; log: string }>;
  /** Ends it if it still runs, and waits until it has gone. */
  stop(): Promise<void>;
}

/** `path` is the file to name if the program cannot start. */
export async function launch(
  name: 'ffmpeg' | 'ffprobe',
  args: string[],
  path: string,
  signal?: AbortSignal,
): Promise<Program> {
  signal?.throwIfAborted();
  const child = spawn(name, args, { windowsHide: true });
  await once(child, 'spawn').catch((error) => {
    if (error.code !== 'ENOENT') throw explain(name, 'read', error);
    const cure = 'Install ffmpeg 5.1 or later (https://ffmpeg.org/download.html).';
    throw new FileError(
      path,
      'no-ffmpeg',
      `video needs ${name}, which is not on the PATH. ${cure}`,
    );
  });
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (more) => {
    log = (log + more).slice(-LOG_KEPT);
  });
  // A broken pipe only says that it has ended. The log says why.
  child.stdin.on('error', () => {});
  const kill = (): void => void child.kill('SIGKILL');
  const release = atExit(kill);
  signal?.addEventListener('abort', kill);
  const closed = once(child, 'close').finally(() => {
    release();
    signal?.removeEventListener('abort', kill);
  });
  return {
    child,
    async outcome() {
      const [status, killer] = await closed;
      signal?.throwIfAborted();
      const reason = killer === 'SIGXFSZ' ? 'File too large' : `stopped by ${killer}`;
      return { ok: status === 0, log: killer ? reason : log };
    },
    async stop() {
      kill();
      child.stdout.destroy();
      await closed;
    },
  };
}

/** Runs a program to its end. */
export async function run(
  ...how: Parameters<typeof launch>
): Promise<{ ok: boolean; log: string; output: string }> {
  const program = await launch(...how);
  program.child.stdin.end();
  const output = await text(program.child.stdout);
  return { ...(await program.outcome()), output };
}

/** The first complaint, which is the cause of the rest. */
export function firstComplaint(log: string): string {
  const [line] = log.trim().split(/\r?\n/);
  return line.replace(/^(\[[^\]]*\] *)+/, '').replace(/\.$/, '') || 'ffmpeg gave no reason';
}
