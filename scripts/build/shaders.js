// Generates a TypeScript module for each shader program.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { moduleOf } from './shaders/program.js';

const SOURCE = '.frag.glsl';
const MODULE = '.program.ts';

/**
 * Writes the modules that have changed, and removes those whose shaders are gone. The output folder
 * is named after the parent of the shader's folder, so `effects/crt/shaders/tube.frag.glsl` becomes
 * `generated/crt/tube.program.ts`.
 */
export function buildShaders(root = 'src') {
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  const orphans = new Set(paths.filter((path) => path.endsWith(MODULE)));
  for (const source of paths.filter((path) => path.endsWith(SOURCE))) {
    const folder = join(root, 'generated', basename(join(source, '../..')));
    const path = join(folder, basename(source, SOURCE) + MODULE);
    const text = moduleOf(source, folder);
    orphans.delete(path);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, text);
  }
  for (const path of orphans) rmSync(path);
}
