// Runs a bake for a command: shows its progress, prints its notes and its summary, and rewrites its
// errors in terms of flags.
import type { Command } from 'commander';
import { OptionError } from '../node/bake/option-error.js';
import { type BakeOptions, type BakeResult, bake, FileError } from '../node/index.js';
import { Progress } from './progress.js';

export interface Flags {
  output: string;
  quiet?: boolean;
}

type Callbacks = Pick<BakeOptions, 'onProgress' | 'onNote'>;

function summarise(output: string, result: BakeResult): string {
  const { width, height, frames, duration, bytes } = result;
  const length = frames === 1 ? '1 frame' : `${frames} frames, ${Number(duration.toFixed(2))} s`;
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return `${output}: ${width}×${height}, ${length}, ${size}`;
}

/** Replaces each option's name, which `bake` puts in double quotes, with the command's flag. */
function withFlags(message: string, { options }: Command): string {
  return message.replace(
    /"(\w+)"/g,
    (quoted, name) => options.find((option) => option.attributeName() === name)?.long ?? quoted,
  );
}

export async function reportBake(
  command: Command,
  { output, quiet }: Flags,
  run: (callbacks: Callbacks) => Promise<BakeResult>,
): Promise<void> {
  const progress = new Progress();
  const notes = new Set<string>();
  try {
    const result = await run({
      onProgress: (done, total) => quiet || progress.update(done, total),
      onNote: (note) => notes.add(withFlags(note, command)),
    }).finally(() => progress.end());
    if (!quiet) console.log([...notes, summarise(output, result)].join('\n'));
  } catch (error) {
    const namesOptions =
      error instanceof OptionError || (error instanceof FileError && error.code === 'exists');
    throw namesOptions ? new Error(withFlags(error.message, command)) : error;
  }
}

/** Each flag is an option of `bake`, which checks it, and the command's name is the effect. */
export function runBake(command: Command, flags: Flags, signal: AbortSignal): Promise<void> {
  const options = { ...flags, effect: command.name(), inputs: command.args, signal };
  return reportBake(command, flags, (callbacks) =>
    bake({ ...options, ...callbacks } as BakeOptions),
  );
}
