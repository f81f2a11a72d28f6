import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Piscina } from 'piscina';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { runProgram } from '../../src/cli/program.js';
import { Threads } from '../../src/node/threads.js';
import { itIfLong } from '../support/long.js';
import { useCli } from './run.js';

const { folder, path, run, runApart } = useCli();
afterEach(() => vi.restoreAllMocks());

/**
 * Makes every thread pool ready from its first task, because bakes as small as these would never
 * start one. Returns a list that receives the worker of each task that is handed over.
 */
function useWorkers(onTask = (_worker) => {}) {
  const [{ run: share }, { run: handOver }] = [Threads.prototype, Piscina.prototype];
  const workers = [];
  vi.spyOn(Threads.prototype, 'run').mockImplementation(async function (task) {
    await this.start();
    return share.call(this, task);
  });
  vi.spyOn(Piscina.prototype, 'run').mockImplementation(function (task, options) {
    const result = handOver.call(this, task, options);
    if (task) onTask(workers[workers.push(this.threads[0]) - 1]);
    return result;
  });
  return workers;
}
const living = (workers) => workers.filter(({ threadId }) => threadId !== -1);

it.each([
  // The GIF is lossy, and its encoder has a thread pool of its own.
  ['morph disc.png flag.png --scale 1 --duration 0.6', 'gif', 2],
  ['crt walk.gif --preset vhs --size 64x16 --fps 15', 'png', 1],
  ['afterimage walk.gif --scale 1 --fps 5 --spacing 3 --facing right', 'png', 1],
])('workers write the same bytes as one thread: %s', async (line, type, pools) => {
  const bytesWith = async (jobs) => {
    expect(await run(`${line} --jobs ${jobs} --force -o same.${type}`)).toMatchObject({
      status: 0,
    });
    return readFileSync(path(`same.${type}`));
  };
  const workers = useWorkers();
  const alone = await bytesWith(1);
  expect(workers).toEqual([]);
  expect(await bytesWith(2)).toEqual(alone);
  expect([new Set(workers).size, living(workers)]).toEqual([pools, []]);
});

it('a small bake starts no worker', async () => {
  const start = vi.spyOn(Threads.prototype, 'start');
  // Each task seems to take 5 ms, however busy the machine is.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    now += 5;
    return now;
  });
  await run('crt flag.png --scale 1 --duration 0.4 --jobs 8 -o small.gif');
  expect(start).not.toHaveBeenCalled();
});

describe('the old file is left whole, and no worker is left, when', () => {
  async function expectStopped(signal, onTask, message) {
    writeFileSync(path('kept.png'), 'precious');
    const before = readdirSync(folder);
    const workers = useWorkers(onTask);
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const args = ['crt', path('flag.png'), '-o', path('kept.png')];
    const flags = '--scale 1 --duration 60 --jobs 2 --force'.split(' ');
    expect(await runProgram([...args, ...flags], signal)).toBe(1);
    expect(stderr.mock.calls).toEqual([[expect.stringMatching(message)]]);
    expect([readdirSync(folder), `${readFileSync(path('kept.png'))}`]).toEqual([
      before,
      'precious',
    ]);
    expect(living(workers)).toEqual([]);
  }

  it('a worker dies', () =>
    expectStopped(
      new AbortController().signal,
      (worker) => worker?.terminate(),
      /^blitfx: a worker thread failed: .*exited.*\n$/,
    ));

  it('it is stopped while they draw', () => {
    const stop = new AbortController();
    return expectStopped(stop.signal, () => stop.abort(new Error('stopped.')), /stopped/);
  });
});

itIfLong('memory is flat at ten times the length', async () => {
  const report =
    'data:text/javascript,process.on(%22exit%22,()=>console.log(process.resourceUsage().maxRSS))';
  const peak = async (seconds) => {
    const line = `crt flag.png --preset vhs --size 320x240 --duration ${seconds} --jobs 2`;
    const { stdout, status } = await runApart(`${line} --quality 100 -q --force -o long.gif`, {
      NODE_OPTIONS: `--import=${report}`,
    });
    expect(status).toBe(0);
    return Number(stdout.trim().split('\n').at(-1));
  };
  expect((await peak(40)) / (await peak(4))).toBeLessThan(1.5);
});
