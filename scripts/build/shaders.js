// Keeps one module beside each program's `.glsl` files. The modules are committed, so that a build
// needs the translator only after a shader has changed.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { headerOf, moduleOf } from './shaders/program.js';

const SOURCE = '.frag.glsl';
const MODULE = '.program.ts';

function programsIn(folder) {
  const stems = readdirSync(folder, { recursive: true }).flatMap((name) =>
    [SOURCE, MODULE].filter((end) => name.endsWith(end)).map((end) => name.slice(0, -end.length)),
  );
  return [...new Set(stems)].map((stem) => {
    const [source, module] = [SOURCE, MODULE].map((end) => join(folder, stem + end));
    return { source, module, text: existsSync(module) ? readFileSync(module, 'utf8') : '' };
  });
}

/** Writes the modules whose sources have changed, and removes those whose sources are gone. */
export async function buildShaders(folder = 'src') {
  for (const { source, module, text } of programsIn(folder)) {
    if (!existsSync(source)) rmSync(module);
    else if (!text.startsWith(headerOf(source))) writeFileSync(module, await moduleOf(source));
  }
}

/** Translates everything again, and lists the modules that differ. */
export async function findStaleShaders(folder = 'src') {
  const stale = [];
  for (const { source, module, text } of programsIn(folder)) {
    if (!existsSync(source) || text !== (await moduleOf(source))) stale.push(module);
  }
  return stale;
}
