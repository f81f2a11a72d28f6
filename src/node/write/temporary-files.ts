// Names temporary files, and removes those that a killed process left behind. A name records the
// machine and the process that made the file, so that a running bake's files are never removed.
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readlinkSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';

const NAME = /^\.blitfx-(?:([\da-f]{8})-(\d+)-)?[\da-f]{16}\.tmp$/;
/** Another machine's process cannot be checked, so its file is kept until it is this old. */
const MAX_AGE_MS = 24 * 60 * 60 * 1000;
/** Linux containers may share a host name, and still not see each other's processes. */
const PID_NAMESPACE = '/proc/self/ns/pid';

function machineId(): string {
  const namespace = existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '';
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 8);
}

export function temporaryName(): string {
  return `.blitfx-${machineId()}-${process.pid}-${randomBytes(8).toString('hex')}.tmp`;
}

function hasExited(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** This is only tidying, so a file or a folder that cannot be read or removed is left as it is. */
export function removeAbandonedFiles(folder: string): void {
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch {}
  };
  const machine = machineId();
  const removeIfAbandoned = (name: string): void => {
    const [match, owner, pid] = NAME.exec(name) ?? [];
    if (!match) return;
    const file = join(folder, name);
    const isAbandoned =
      owner === machine ? hasExited(Number(pid)) : Date.now() - statSync(file).mtimeMs > MAX_AGE_MS;
    if (isAbandoned) rmSync(file);
  };
  attempt(() => {
    for (const name of readdirSync(folder)) attempt(() => removeIfAbandoned(name));
  });
}
