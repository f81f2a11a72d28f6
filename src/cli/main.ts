#!/usr/bin/env node
import { constants } from 'node:os';
import { runProgram } from './program.js';

// A process signal aborts the command instead of ending the process at once, so that the command
// can remove its temporary files and stop ffmpeg.
const stop = new AbortController();
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(name, () => {
    process.exitCode = 128 + constants.signals[name];
    stop.abort(new Error('stopped. The unfinished output was removed.'));
  });
}

const status = await runProgram(process.argv.slice(2), stop.signal);
process.exitCode ||= status;
