// Generates a TypeScript module for each shader program. With --check, the script only reports the
// modules that are out of date.
import { rmSync } from 'node:fs';
import { buildShaders, findStaleShaders } from './build/shaders.js';

const stale = await findStaleShaders();
if (process.argv.includes('--check')) {
  for (const module of stale) console.error(`${module} is out of date. Run "npm run shaders".`);
  process.exitCode = stale.length > 0 ? 1 : 0;
} else {
  for (const module of stale) rmSync(module, { force: true });
  await buildShaders();
}
