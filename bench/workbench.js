// A scratch folder with the manual's art in it, and ways to run programs there.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareFolder } from '../scripts/docs-samples.js';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const EXPANSIONS = {
  blitfx: [process.execPath, MAIN],
  ffmpeg: ['ffmpeg', '-v', 'error', '-y'],
};

export const isInstalled = (program) => !spawnSync(program, ['--version']).error;

export async function withWorkbench(work) {
  const cwd = mkdtempSync(join(tmpdir(), 'blitfx-bench-'));
  const path = (name) => join(cwd, name);
  /** Gives the milliseconds that a command line took. */
  function run(line) {
    const [program, ...args] = line.split(' ').flatMap((word) => EXPANSIONS[word] ?? word);
    const start = performance.now();
    execFileSync(program, args, { cwd, stdio: 'pipe' });
    return performance.now() - start;
  }
  try {
    await prepareFolder(cwd);
    await work({ path, run, megabytes: (name) => statSync(path(name)).size / 1e6 });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
