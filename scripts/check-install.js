// Installs the package as users do, from a tarball and from a git URL (the last commit), and uses it.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const PROGRAM = `
  import { BitmapData } from 'blitfx';
  import { writeFrames } from 'blitfx/node';
  await writeFrames('red.png', [{ pixels: new BitmapData(8, 8, false, 0xff0000).toPixels() }]);
`;

const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd });

async function installAndUse(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  await run(folder, process.execPath, 'program.js');
  for (const command of ['morph red.png red.png', 'crt red.png', 'afterimage red.png']) {
    const flags = ['--duration', '0.2', '--force', '-o', 'out.gif'];
    await run(folder, 'npx', '--no', 'blitfx', ...command.split(' '), ...flags);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'blitfx-install-'));
try {
  const { stdout } = await run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
  const tarball = join(scratch, stdout.trim().split('\n').at(-1));
  // Both must end before their folder is removed.
  const outcomes = await Promise.allSettled([
    installAndUse(join(scratch, 'from-tarball'), tarball),
    installAndUse(join(scratch, 'from-git'), `git+${pathToFileURL(process.cwd())}`),
  ]);
  for (const { reason } of outcomes) if (reason) throw reason;
  console.log('The package installs and runs, from a tarball and from git.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
