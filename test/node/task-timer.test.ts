import { performance } from 'node:perf_hooks';
import { afterEach, expect, it, vi } from 'vitest';
import { TaskTimer } from '../../src/node/task-timer.js';

afterEach(() => vi.restoreAllMocks());

/** Times twenty tasks on made-up clocks. Each spends so many milliseconds in each way. */
function wantsWorkers({ task = 20, otherWork = 0, idle = 0, starved = 0, ...load }) {
  const clock = { running: 0, starved: 0, idle: 0 };
  const active = () => clock.running + clock.starved;
  vi.spyOn(performance, 'now').mockImplementation(() => active() + clock.idle);
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({
    user: clock.running * 1e3,
    system: 0,
  }));
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation((since) => ({
    active: active() - (since?.active ?? 0),
    idle: clock.idle - (since?.idle ?? 0),
  }));
  const timer = new TaskTimer({ taskCount: 1000, ...load });
  for (let i = 0; i < 20; i++) {
    timer.time(() => {
      clock.running += task;
      clock.starved += starved;
    });
    clock.running += otherWork;
    clock.idle += idle;
  }
  return timer.wantsWorkers();
}

it.each([
  ['slow tasks keep the thread busy', {}, true],
  ['it has been long at an unknown number', { task: 30, taskCount: undefined }, true],
  ['it has not been long at an unknown number', { task: 10, taskCount: undefined }, false],
  ['few are left', { taskCount: 30 }, false],
  ['it waits for an encoder', { idle: 10 }, false],
  ['it waits for a core', { starved: 10 }, false],
  ['other work holds it up', { otherWork: 200 }, false],
  ['a task is quicker than handing it over', { task: 0.5 }, false],
  ['a task is quicker than copying its pixels', { task: 5, copiedPixels: 1280 * 720 }, false],
])('when %s (%o), it wants workers: %s', (_, how, wanted) => {
  expect(wantsWorkers(how)).toBe(wanted);
});
