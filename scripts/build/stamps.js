// Each build step saves a "stamp", which is a hash of all its inputs. A later build skips the step
// if the stamp still matches.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const KERNELS_MODULE = 'src/generated/kernels/binary.ts';
const DIST_STAMP = 'node_modules/.cache/blitfx/dist-stamp';

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((path) => statSync(path).isFile())
    .sort();
}

function hashOf(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

export function kernelStamp() {
  const tools = [
    'scripts/build/kernels.js',
    'scripts/build/encode-bytes.js',
    'scripts/build/kernel-layouts.js',
    'node_modules/assemblyscript/package.json',
  ];
  return `// Built from ${hashOf([...filesIn('kernels'), ...tools])}\n`;
}

export function kernelsAreCurrent() {
  return existsSync(KERNELS_MODULE) && readFileSync(KERNELS_MODULE, 'utf8').includes(kernelStamp());
}

/** The hash includes dist/ itself, so that an edited or half-written dist/ is built again. */
function distStamp() {
  return hashOf([
    ...['src', 'scripts/build', 'dist'].flatMap(filesIn),
    'scripts/build.js',
    'tsconfig.json',
    'package.json',
    'node_modules/glslx/package.json',
    'node_modules/typescript-native/package.json',
  ]);
}

export function distIsCurrent() {
  return ['dist', DIST_STAMP].every(existsSync) && readFileSync(DIST_STAMP, 'utf8') === distStamp();
}

export function stampDist() {
  mkdirSync(dirname(DIST_STAMP), { recursive: true });
  writeFileSync(DIST_STAMP, distStamp());
}
