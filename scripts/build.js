// Builds dist/. With --kernels it stops after the kernels, which is all that tests of src/ need.
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from './build/compile.js';
import { kernelsAreCurrent } from './build/kernel-stamp.js';
import { precomputeAll } from './build/precompute.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Merely loading the compiler takes seconds.
if (!kernelsAreCurrent()) await (await import('./build/kernels.js')).buildKernels();

if (!process.argv.includes('--kernels')) {
  rmSync('dist', { recursive: true, force: true });
  compile();
  await precomputeAll();
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const command of Object.values(bin)) chmodSync(command, 0o755);
}
