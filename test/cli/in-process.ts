// Runs a command line in this process, since starting Node takes longer than most of them do.
import { vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';

async function runAlone(folder, args) {
  const printed = { stdout: '', stderr: '' };
  const keep = (stream, end) => (text) => {
    printed[stream] += text + end;
    return true;
  };
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(keep('stdout', '')),
    vi.spyOn(process.stderr, 'write').mockImplementation(keep('stderr', '')),
    vi.spyOn(console, 'log').mockImplementation(keep('stdout', '\n')),
    vi.spyOn(console, 'warn').mockImplementation(keep('stderr', '\n')),
    vi.spyOn(console, 'error').mockImplementation(keep('stderr', '\n')),
  ];
  const home = process.cwd();
  try {
    process.chdir(folder);
    const status = await runProgram(args, new AbortController().signal);
    return { ...printed, status };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

let last = Promise.resolve();

/** Gives `{ stdout, stderr, status }`. Runs take turns, as a process has one working folder. */
export function runIn(folder, args) {
  const run = () => runAlone(folder, args);
  last = last.then(run, run);
  return last;
}
