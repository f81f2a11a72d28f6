// Tests run the built package, so it is brought up to date first.
import { execFileSync } from 'node:child_process';

export function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
