// Generates a TypeScript module for each shader program, and one per effect that lists the WGSL of
// its programs. The modules are committed, so a build needs the GLSL-to-WGSL translator only after
// a shader changes.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { headerOf, moduleOf, wgslListOf } from './shaders/program.js';

const SOURCE = '.frag.glsl';
const MODULE = '.program.ts';

const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/**
 * Lists the modules that should exist, and the orphaned modules whose shaders are gone. The output
 * folder is named after the parent of the shader's folder, so `effects/crt/shaders/tube.frag.glsl`
 * becomes `generated/crt/tube.program.ts`.
 */
function modulesIn(root) {
  const paths = readdirSync(root, { recursive: true })
    .map((name) => join(root, name))
    .sort();
  const sources = paths.filter((path) => path.endsWith(SOURCE));
  const outputFolderOf = (source) => join(root, 'generated', basename(join(source, '../..')));
  const programs = sources.map((source) => ({
    path: join(outputFolderOf(source), basename(source, SOURCE) + MODULE),
    header: headerOf(source),
    generate: () => moduleOf(source, outputFolderOf(source)),
  }));
  const lists = [...new Set(sources.map(outputFolderOf))].map((folder) => {
    const listed = sources.filter((source) => outputFolderOf(source) === folder);
    const text = wgslListOf(listed, folder);
    return { path: join(folder, `wgsl${MODULE}`), header: text, generate: () => text };
  });
  const wanted = [...programs, ...lists];
  const isOrphan = (path) =>
    path.endsWith(MODULE) && !wanted.some((module) => module.path === path);
  return { wanted, orphans: paths.filter(isOrphan) };
}

/** Writes the modules whose sources have changed, and removes those whose sources are gone. */
export async function buildShaders(root = 'src') {
  const { wanted, orphans } = modulesIn(root);
  for (const path of orphans) rmSync(path);
  for (const { path, header, generate } of wanted) {
    if (textOf(path).startsWith(header)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await generate());
  }
}

/** Translates every shader again, and lists the modules that are out of date or orphaned. */
export async function findStaleShaders(root = 'src') {
  const { wanted, orphans: stale } = modulesIn(root);
  for (const { path, generate } of wanted) {
    if (textOf(path) !== (await generate())) stale.push(path);
  }
  return stale;
}
