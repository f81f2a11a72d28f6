// Some kernels read their arguments from blocks of memory, which a `layout.ts` in kernels/
// describes. This script asks the AssemblyScript compiler for the offsets and constants in each
// such file, and writes them as a TypeScript module. The code that fills a block then needs no
// hand-copied numbers.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import asc from 'assemblyscript/asc';

const CONSTANT = /^export const (\w+): [iu](?:32|size) /gm;
const CLASS = /^export class (\w+) {\n([\s\S]*?)^}/gm;
const FIELD = /^ {2}(\w+): /gm;

/**
 * Evaluates AssemblyScript expressions by compiling and running them. The expressions may use the
 * `names` that the file at `path` exports. Returns a map from each expression to its value.
 */
async function evaluate(path, names, expressions) {
  const exports = expressions.map((code, at) => `export const value${at} = (${code}) as i32;`);
  const probe = `import { ${names} } from './${path.replace(/\.ts$/, '')}';\n${exports.join('\n')}`;
  let binary;
  const { error } = await asc.main(
    'probe.ts --outFile probe.wasm --enable simd --runtime stub --use abort='.split(' '),
    {
      stderr: process.stderr,
      readFile: (name) =>
        name === 'probe.ts'
          ? probe
          : name.startsWith('kernels/')
            ? readFileSync(name, 'utf8')
            : null,
      writeFile: (_name, contents) => {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(`The layout in ${path} could not be read: ${error.message}`);
  const { instance } = await WebAssembly.instantiate(binary);
  return new Map(expressions.map((code, at) => [code, instance.exports[`value${at}`].value]));
}

/**
 * Returns the TypeScript source for one layout file. Each class becomes an object that holds the
 * byte offset of each field, and the class's size as `byteLength`.
 */
async function layoutModuleOf(path) {
  const source = readFileSync(path, 'utf8');
  const constants = [...source.matchAll(CONSTANT)].map(([, name]) => name);
  const classes = [...source.matchAll(CLASS)].map(([, name, body]) => ({
    name,
    entries: [
      ...[...body.matchAll(FIELD)].map(([, field]) => [field, `offsetof<${name}>('${field}')`]),
      ['byteLength', `offsetof<${name}>()`],
    ],
  }));
  const values = await evaluate(
    path,
    [...constants, ...classes.map(({ name }) => name)],
    [...constants, ...classes.flatMap(({ entries }) => entries.map(([, code]) => code))],
  );
  return [
    `// Generated from ${path}. Do not edit.`,
    ...constants.map((name) => `export const ${name} = ${values.get(name)};`),
    ...classes.map(({ name, entries }) => {
      const fields = entries.map(([key, code]) => `  ${key}: ${values.get(code)},\n`);
      return `export const ${name} = {\n${fields.join('')}} as const;`;
    }),
    '',
  ].join('\n');
}

/**
 * Writes a module into `folder` for each layout file. For example, `kernels/morph/layout.ts`
 * becomes `morph-layout.ts`.
 */
export async function buildKernelLayouts(folder) {
  for (const name of readdirSync('kernels', { recursive: true })) {
    if (basename(name) !== 'layout.ts') continue;
    const owner = dirname(name);
    const module = await layoutModuleOf(`kernels/${owner}/layout.ts`);
    writeFileSync(join(folder, `${owner}-layout.ts`), module);
  }
}
