// Runs the built command in a folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect } from 'vitest';
import { readFrames, writeFrames } from '../../src/node/index.js';
import { flag, paint } from '../support/pictures.js';
import { runIn } from './in-process.js';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export const disc = (color) =>
  paint(24, 24, (x, y) => [...color, 255 * (10 - Math.hypot(x - 11.5, y - 11.5))]);

/** A square of 4 pixels at `left`, on a scene. */
export const squareAt = (left, scene = () => [0, 0, 0, 0]) =>
  paint(48, 8, (x, y) =>
    x >= left && x < left + 4 && y >= 2 && y < 6 ? [255, 200, 0, 255] : scene(x, y),
  );

export const pixelOf = ({ width, data }, x, y) => [
  ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4),
];

/** The folder starts with flag.png, disc.png (white) and walk.gif (a square in 8 steps of 0.1 s). */
export function useCli() {
  const folder = mkdtempSync(join(tmpdir(), 'blitfx-cli-'));
  const path = (name) => join(folder, name);
  const save = (name, images, duration) =>
    writeFrames(
      path(name),
      images.map((pixels) => ({ pixels, duration })),
    );
  const argumentsOf = (line) => (Array.isArray(line) ? line : line.split(' '));
  const start = (line, env = process.env) =>
    spawn(process.execPath, [MAIN, ...argumentsOf(line)], { cwd: folder, env });

  const run = (line) => runIn(folder, argumentsOf(line));
  /** Runs a command in its own process, to test its exit status, streams, signals or memory. */
  async function runApart(line, env) {
    const child = start(line, env);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, status };
  }
  async function read(name, most = Number.POSITIVE_INFINITY) {
    const frames = [];
    for await (const { pixels, duration } of readFrames(path(name)))
      if (frames.push({ ...pixels, duration }) === most) break;
    return frames;
  }
  let outputs = 0;
  /** Runs a command that must succeed, and returns the frames that it wrote. */
  async function bake(line, extension = 'png') {
    const output = `output-${outputs++}.${extension}`;
    expect(await run([...argumentsOf(line), '-o', output])).toMatchObject({
      status: 0,
      stderr: '',
    });
    return read(output);
  }

  beforeAll(async () => {
    await save('flag.png', [flag(30, 20)]);
    await save('disc.png', [disc([255, 255, 255])]);
    await save(
      'walk.gif',
      Array.from({ length: 8 }, (_, step) => squareAt(step * 6)),
      0.1,
    );
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return { folder, path, save, start, run, runApart, read, bake };
}
