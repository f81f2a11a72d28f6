// Builds dist/. With --kernels it stops after the kernels, which is all that tests of src/ need.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildKernels } from './build-kernels.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
await buildKernels();

if (!process.argv.includes('--kernels')) {
  rmSync('dist', { recursive: true, force: true });
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const { status } = spawnSync(process.execPath, [tsc], { stdio: 'inherit' });
  if (status !== 0) process.exit(1);
  const { bin = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const command of Object.values(bin)) chmodSync(command, 0o755);
}
