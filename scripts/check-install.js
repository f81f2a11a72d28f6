// Installs the package as users do, and runs it. The argument `tarball` installs an `npm pack` of
// this folder. The argument `git` installs the last commit from a git URL, which needs nothing to
// be installed or built here. With no argument, the script checks both ways.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const PROGRAM = `
  import { BitmapData } from 'blitfx';
  import { writeFrames } from 'blitfx/node';
  await writeFrames('red.png', [{ pixels: new BitmapData(8, 8, false, 0xff0000).toPixels() }]);
`;

const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd });

/** These tools are not dev dependencies, because only this check needs them. */
const TYPE_CHECKERS = ['typescript-oldest@npm:typescript@5.4.5', '@arethetypeswrong/cli@0.18.5'];
const TYPED_PROGRAM = `
  import { BitmapData } from 'blitfx';
  import { loadPixels } from 'blitfx/canvas';
  import 'blitfx/node';
  import 'blitfx/stage';
  import 'blitfx/webgl';
  using bitmap = new BitmapData(1, 1);
  new ImageData(bitmap.toPixels().data, 1);
  loadPixels('a.png').then(({ data }) => new ImageData(data, 1));
`;

/**
 * Checks the package's types under each kind of module resolution. Every declaration file is
 * checked, except for TypeScript's own libraries.
 */
async function checkTypes(folder, tarball) {
  const attw = join(folder, 'node_modules/.bin/attw');
  await run(folder, attw, tarball, '--ignore-rules', 'cjs-resolves-to-esm', '--quiet');
  writeFileSync(join(folder, 'typed.ts'), TYPED_PROGRAM);
  const oldest = join(folder, 'node_modules/typescript-oldest/bin/tsc');
  for (const [tsc, resolution] of [
    [oldest, 'node10'],
    [resolve('node_modules/typescript/bin/tsc'), 'bundler'],
  ]) {
    const flags = `--noEmit --strict --skipDefaultLibCheck --target es2022 --module esnext --moduleResolution ${resolution}`;
    await run(folder, process.execPath, tsc, 'typed.ts', ...flags.split(' '));
  }
}

async function installAndUse(folder, ...packages) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  await run(folder, process.execPath, 'program.js');
  // Together, the program above and the command below load every dependency of the package.
  writeFileSync(
    join(folder, 'a.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" style="--a:red"><circle r="9" fill="var(--a)"/></svg>',
  );
  const command = 'blitfx morph red.png a.svg --scale 0.1 --duration 0.2 -o out.gif';
  await run(folder, 'npx', '--no', ...command.split(' '));
}

const WAYS = {
  async tarball(scratch) {
    const { stdout } = await run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
    const tarball = join(scratch, stdout.trim().split('\n').at(-1));
    const folder = join(scratch, 'from-tarball');
    await installAndUse(folder, tarball, ...TYPE_CHECKERS);
    await checkTypes(folder, tarball);
    console.log('The package installs, runs and type-checks from a tarball.');
  },
  async git(scratch) {
    await installAndUse(join(scratch, 'from-git'), `git+${pathToFileURL(process.cwd())}`);
    console.log('The package installs and runs from git.');
  },
};

const scratch = mkdtempSync(join(tmpdir(), 'blitfx-install-'));
try {
  const named = process.argv.slice(2);
  for (const way of named.length > 0 ? named : Object.keys(WAYS)) await WAYS[way](scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
