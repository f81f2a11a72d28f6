// Installs the package as users do, from a tarball and from a git URL (the last commit), and uses it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const PROGRAM = `
  import { BitmapData } from 'blitfx';
  import { writeFrames } from 'blitfx/node';
  await writeFrames('red.png', [{ pixels: new BitmapData(8, 8, false, 0xff0000).toPixels() }]);
`;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function installAndUse(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.js'), PROGRAM);
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  run(folder, process.execPath, 'program.js');
  for (const command of ['morph red.png red.png', 'crt red.png', 'afterimage red.png']) {
    const flags = ['--duration', '0.2', '--force', '-o', 'out.gif'];
    run(folder, 'npx', '--no', 'blitfx', ...command.split(' '), ...flags);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'blitfx-install-'));
try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch)
    .trim()
    .split('\n')
    .at(-1);
  installAndUse(join(scratch, 'from-tarball'), join(scratch, tarball));
  installAndUse(join(scratch, 'from-git'), `git+${pathToFileURL(process.cwd())}`);
  console.log('The package installs and runs, from a tarball and from git.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
