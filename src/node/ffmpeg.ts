// Runs the ffmpeg and ffprobe on the user's PATH. They are started without a shell, and are killed
// on an abort or when this process exits.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { atExit } from './at-exit.js';
import { FileError, wrapSystemError } from './error.js';

/**
 * The input formats that ffmpeg may open. Each holds its own media. Playlists are left out, because
 * a playlist can make ffmpeg read other files.
 */
const ALLOWED_CONTAINERS = 'mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,wav,mp3,flac,aac';
const MAX_LOG_LENGTH = 16_384;
/**
 * The first release that has `-fps_mode` and can set a packet's duration, and the version of
 * libavformat in that release.
 */
const MIN_VERSION = { release: [5, 1], library: [59, 27] };
const INSTALL_HINT = `Install ffmpeg ${MIN_VERSION.release.join('.')} or later (https://ffmpeg.org/download.html).`;

/** Adds the `file:` protocol, so that ffmpeg cannot mistake a path for a URL or a flag. */
export function fileUrl(path: string): string {
  return `file:${resolve(path)}`;
}

export function inputArgs(path: string): string[] {
  return [
    '-protocol_whitelist',
    'file',
    '-format_whitelist',
    ALLOWED_CONTAINERS,
    '-i',
    fileUrl(path),
  ];
}

/** Splits our own flags at spaces. Never pass a user's path here, as it may contain spaces. */
export function splitFlags(...lines: string[]): string[] {
  return lines.flatMap((line) => line.split(' '));
}

export interface FfmpegProcess {
  child: ChildProcessWithoutNullStreams;
  /** Waits for the process to exit, and returns whether it succeeded and its error log. */
  waitForExit(): Promise<{ ok: boolean; log: string }>;
  /** Kills the process if it is still running, and waits until it has exited. */
  stop(): Promise<void>;
}

/** Starts ffmpeg or ffprobe. `path` is the file that the error names if the program is missing. */
export async function startProcess(
  name: 'ffmpeg' | 'ffprobe',
  args: string[],
  path: string,
  signal?: AbortSignal,
): Promise<FfmpegProcess> {
  signal?.throwIfAborted();
  const child = spawn(name, args, { windowsHide: true });
  await once(child, 'spawn').catch((error) => {
    if (error.code !== 'ENOENT') throw wrapSystemError(name, 'read', error);
    throw new FileError(
      path,
      'no-ffmpeg',
      `video needs ${name}, which is not on the PATH. ${INSTALL_HINT}`,
    );
  });
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (more) => {
    log = (log + more).slice(-MAX_LOG_LENGTH);
  });
  // A broken pipe only shows that the process has exited, so it is ignored. The log gives the
  // cause.
  child.stdin.on('error', () => {});
  const kill = (): void => void child.kill('SIGKILL');
  const cancelAtExit = atExit(kill);
  signal?.addEventListener('abort', kill);
  const closed = once(child, 'close').finally(() => {
    cancelAtExit();
    signal?.removeEventListener('abort', kill);
  });
  return {
    child,
    async waitForExit() {
      const [status, exitSignal] = await closed;
      signal?.throwIfAborted();
      const reason = exitSignal === 'SIGXFSZ' ? 'File too large' : `stopped by ${exitSignal}`;
      return { ok: status === 0, log: exitSignal ? reason : log };
    },
    async stop() {
      kill();
      child.stdout.destroy();
      await closed;
    },
  };
}

/** Runs ffmpeg or ffprobe until it exits, and collects its standard output. */
export async function runProcess(
  ...launchArgs: Parameters<typeof startProcess>
): Promise<{ ok: boolean; log: string; output: string }> {
  const program = await startProcess(...launchArgs);
  program.child.stdin.end();
  const output = await text(program.child.stdout);
  return { ...(await program.waitForExit()), output };
}

/** The PATH on which a usable ffmpeg was last found. Asking ffmpeg its version takes 0.1 s. */
let checkedPath: string | undefined;

/**
 * Throws if ffmpeg is missing or too old. A build from git has no release number, so the version of
 * its libavformat is checked instead.
 */
export async function checkFfmpeg(path: string, signal?: AbortSignal): Promise<void> {
  const { PATH = '' } = process.env;
  if (PATH === checkedPath) return;
  const { output } = await runProcess('ffmpeg', ['-version'], path, signal);
  const release = /^ffmpeg version n?(\d{1,2})\.(\d+)/.exec(output);
  const [, major, minor] = (release ?? /^libavformat +(\d+)\. *(\d+)/m.exec(output) ?? []).map(
    Number,
  );
  const minimum = release ? MIN_VERSION.release : MIN_VERSION.library;
  if (!((major - minimum[0] || minor - minimum[1]) < 0)) {
    checkedPath = PATH;
    return;
  }
  const [, version] = /^ffmpeg version (\S+)/.exec(output) ?? [];
  throw new FileError(
    path,
    'no-ffmpeg',
    `the ffmpeg on the PATH is version ${version}, which is too old. ${INSTALL_HINT}`,
  );
}

/** Throws if ffmpeg failed, or if it exited successfully but logged a write error. */
export function checkWritten(path: string, { ok, log }: { ok: boolean; log: string }): void {
  if (ok && !/Error (writing|closing)/.test(log)) return;
  throw new FileError(path, 'system', `ffmpeg cannot write it: ${firstLogLine(log)}.`);
}

/** Runs an ffmpeg command that needs no pipes, as a step in writing `path`. Errors name `path`. */
export async function runWriteStep(
  path: string,
  signal: AbortSignal | undefined,
  args: string[],
): Promise<void> {
  checkWritten(
    path,
    await runProcess('ffmpeg', [...splitFlags('-v error -nostdin'), ...args], path, signal),
  );
}

/** Returns the first line of ffmpeg's log, because later errors follow from the first. */
export function firstLogLine(log: string): string {
  const [line] = log.trim().split(/\r?\n/);
  return line.replace(/^(\[[^\]]*\] *)+/, '').replace(/\.$/, '') || 'ffmpeg gave no reason';
}
