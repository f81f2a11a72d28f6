// The compiled kernels carry a hash of all that went into them, so that they are not compiled twice.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const KERNELS_MODULE = 'src/wasm/generated/binary.ts';

export function kernelStamp() {
  const sources = readdirSync('kernels', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => `kernels/${name}`);
  const hash = createHash('sha256');
  for (const path of [
    ...sources,
    'scripts/build/kernels.js',
    'node_modules/assemblyscript/package.json',
  ]) {
    hash.update(path).update(readFileSync(path));
  }
  return `// Built from ${hash.digest('hex')}\n`;
}

export function kernelsAreCurrent() {
  return existsSync(KERNELS_MODULE) && readFileSync(KERNELS_MODULE, 'utf8').includes(kernelStamp());
}
