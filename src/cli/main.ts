#!/usr/bin/env node
import { constants } from 'node:os';
import { runProgram } from './program.js';

// A process signal aborts the command instead of ending the process at once, so that the command
// can remove its temporary files and stop ffmpeg.
const stop = new AbortController();
let received: NodeJS.Signals | undefined;
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(name, () => {
    received = name;
    process.exitCode = 128 + constants.signals[name];
    stop.abort(new Error('stopped. The unfinished output was removed.'));
  });
}

// A reader such as `head` may close the pipe before all the text is printed, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const status = await runProgram(process.argv.slice(2), stop.signal);
process.exitCode ||= status;

// sharp cannot be interrupted, and even process.exit() waits for it. So if the process is still
// alive after it has tidied up, the signal is sent again, and this time nothing catches it.
if (received) {
  process.removeAllListeners(received);
  setTimeout(() => process.kill(process.pid, received), 200).unref();
}
