// Keeps one module beside each program's `.glsl` files, and a list of their WGSL in each folder. They
// are committed, so that a build needs the translator only after a shader has changed.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { headerOf, moduleOf, translationsOf } from './shaders/program.js';

const SOURCE = '.frag.glsl';
const MODULE = '.program.ts';
const LIST = `wgsl${MODULE}`;

const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** Each module that should exist, with how it starts and how to make it; and those that should not. */
function modulesIn(folder) {
  const paths = readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .sort();
  const sources = paths.filter((path) => path.endsWith(SOURCE));
  const programs = sources.map((source) => ({
    path: source.slice(0, -SOURCE.length) + MODULE,
    start: headerOf(source),
    make: () => moduleOf(source),
  }));
  const lists = [...new Set(sources.map(dirname))].map((home) => {
    const text = translationsOf(
      home,
      sources.filter((source) => dirname(source) === home),
    );
    return { path: join(home, LIST), start: text, make: () => text };
  });
  const wanted = [...programs, ...lists];
  const isOrphan = (path) =>
    path.endsWith(MODULE) && !wanted.some((module) => module.path === path);
  return { wanted, orphans: paths.filter(isOrphan) };
}

/** Writes the modules whose sources have changed, and removes those whose sources are gone. */
export async function buildShaders(folder = 'src') {
  const { wanted, orphans } = modulesIn(folder);
  for (const path of orphans) rmSync(path);
  for (const { path, start, make } of wanted) {
    if (!textOf(path).startsWith(start)) writeFileSync(path, await make());
  }
}

/** Translates everything again, and lists the modules that differ. */
export async function findStaleShaders(folder = 'src') {
  const { wanted, orphans: stale } = modulesIn(folder);
  for (const { path, make } of wanted) if (textOf(path) !== (await make())) stale.push(path);
  return stale;
}
