// Generates a TypeScript module for each shader program.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { moduleOf } from './shaders/program.js';

const SOURCE = '.frag.glsl';
const MODULE = '.program.ts';

/**
 * Replaces all the modules. The output folder is named after the parent of the shader's folder, so
 * `effects/crt/shaders/tube.frag.glsl` becomes `generated/crt/tube.program.ts`.
 */
export function buildShaders(root = 'src') {
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  for (const module of paths.filter((path) => path.endsWith(MODULE))) rmSync(module);
  for (const source of paths.filter((path) => path.endsWith(SOURCE))) {
    const folder = join(root, 'generated', basename(join(source, '../..')));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, basename(source, SOURCE) + MODULE), moduleOf(source, folder));
  }
}
