// Builds dist/. With --kernels it stops after the kernels, which is all that tests of src/ need.
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from './build/compile.js';
import { precomputeAll } from './build/precompute.js';
import { buildKernels } from './build-kernels.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
await buildKernels();

if (!process.argv.includes('--kernels')) {
  rmSync('dist', { recursive: true, force: true });
  if (!compile()) process.exit(1);
  await precomputeAll();
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const command of Object.values(bin)) chmodSync(command, 0o755);
}
