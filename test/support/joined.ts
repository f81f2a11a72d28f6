// A page takes longer to fetch the package's two hundred modules than most tests take to run. So the
// modules that need no engine can be served as one file, with a stub at each of their own addresses.
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const JOINED =
  /^\/dist\/(index|(core|cpu|gpu|effects|generated|stage|hosts\/(stage|canvas|webgl|page))\/.*)\.js$/;

async function joinModules() {
  const paths = readdirSync(join(ROOT, 'dist'), { recursive: true })
    .map((name) => `/dist/${name.replaceAll(sep, '/')}`)
    .filter((path) => JOINED.test(path));
  const exported = await Promise.all(
    paths.map(async (path) => Object.keys(await import(join(ROOT, path)))),
  );
  const contents = paths.map((path, index) => `export * as m${index} from '.${path}';`).join('');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const stubOf = (index) =>
    `import { m${index} } from '/joined.js'; export const { ${exported[index]} } = m${index};`;
  return new Map([
    ['/joined.js', outputFiles[0].text],
    ...paths.map((path, index) => [path, stubOf(index)]),
  ]);
}

let files;

/** The text to serve at a path, if it is one of these. */
export async function joinedFile(path) {
  files ??= joinModules();
  return (await files).get(path);
}
