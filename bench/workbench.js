// A scratch folder with the manual's art in it, and ways to run programs there.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareFolder } from '../scripts/docs-samples.js';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export const isInstalled = (program) => !spawnSync(program, ['--version']).error;

/** `release` is the folder of a built checkout, whose command line is then the program `release`. */
export async function withWorkbench(work, release) {
  const expansions = {
    blitfx: [process.execPath, MAIN],
    release: release && [process.execPath, resolve(release, 'dist/cli/main.js')],
    ffmpeg: ['ffmpeg', '-v', 'error', '-y'],
  };
  const cwd = mkdtempSync(join(tmpdir(), 'blitfx-bench-'));
  const path = (name) => join(cwd, name);
  /** Gives the milliseconds that a command line took. */
  function run(line) {
    const [program, ...args] = line.split(' ').flatMap((word) => expansions[word] ?? word);
    const start = performance.now();
    execFileSync(program, args, { cwd, stdio: 'pipe' });
    return performance.now() - start;
  }
  try {
    await prepareFolder(cwd);
    const megabytes = (name) => statSync(path(name)).size / 1e6;
    await work({ path, run, megabytes, hasRelease: release !== undefined });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
