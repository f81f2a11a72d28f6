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
/** The first with `-fps_mode`, and with a way to set a packet's duration; and its libavformat. */
const OLDEST = { release: [5, 1], library: [59, 27] };
const CURE = `Install ffmpeg ${OLDEST.release.join('.')} or later (https://ffmpeg.org/download.html).`;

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
    throw new FileError(
      path,
      'no-ffmpeg',
      `video needs ${name}, which is not on the PATH. ${CURE}`,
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

/** The PATH on which a good ffmpeg was last found. Starting it to ask takes 0.1 s. */
let checkedPath: string | undefined;

/** Refuses an ffmpeg that is missing or too old. A build from git has only its libraries' numbers. */
export async function checkFfmpeg(path: string, signal?: AbortSignal): Promise<void> {
  const { PATH = '' } = process.env;
  if (PATH === checkedPath) return;
  const { output } = await run('ffmpeg', ['-version'], path, signal);
  const release = /^ffmpeg version n?(\d{1,2})\.(\d+)/.exec(output);
  const [, major, minor] = (release ?? /^libavformat +(\d+)\. *(\d+)/m.exec(output) ?? []).map(
    Number,
  );
  const least = release ? OLDEST.release : OLDEST.library;
  if (!((major - least[0] || minor - least[1]) < 0)) {
    checkedPath = PATH;
    return;
  }
  const [, version] = /^ffmpeg version (\S+)/.exec(output) ?? [];
  throw new FileError(
    path,
    'no-ffmpeg',
    `the ffmpeg on the PATH is version ${version}, which is too old. ${CURE}`,
  );
}

export function checkWritten(path: string, { ok, log }: { ok: boolean; log: string }): void {
  if (ok && !/Error (writing|closing)/.test(log)) return;
  throw new FileError(path, 'system', `ffmpeg cannot write it: ${firstComplaint(log)}.`);
}

/** Runs ffmpeg on files alone, towards writing `path`. */
export async function runToWrite(
  path: string,
  signal: AbortSignal | undefined,
  args: string[],
): Promise<void> {
  checkWritten(path, await run('ffmpeg', [...flags('-v error -nostdin'), ...args], path, signal));
}

/** The first complaint, which is the cause of the rest. */
export function firstComplaint(log: string): string {
  const [line] = log.trim().split(/\r?\n/);
  return line.replace(/^(\[[^\]]*\] *)+/, '').replace(/\.$/, '') || 'ffmpeg gave no reason';
}
