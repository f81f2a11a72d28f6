// Builds the shader modules, the kernels and dist/, and skips each step whose inputs are unchanged.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { distIsCurrent, kernelsAreCurrent, stampDist } from './build/stamps.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Each compiler is imported only if it has work to do, because loading one takes seconds.
if (!kernelsAreCurrent()) await (await import('./build/kernels.js')).buildKernels();

if (!distIsCurrent()) {
  (await import('./build/shaders.js')).buildShaders();
  (await import('./build/option-descriptions.js')).buildOptionDescriptions();
  rmSync('dist', { recursive: true, force: true });
  // Checking types is left to `npm run typecheck`.
  const tsc = 'node_modules/typescript-native/bin/tsc';
  execFileSync(process.execPath, [tsc, '--noCheck'], { stdio: 'inherit' });
  await (await import('./build/page-files.js')).buildPageFiles();
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const command of Object.values(bin)) chmodSync(command, 0o755);
  stampDist();
}
