// Runs a row: checks that the contenders draw the same picture, then times them in turn.
import { Studio } from './art.js';

/** Long enough for a browser's coarsened clock. */
const SAMPLE_MS = 25;
const WARM_UP_MS = 250;

export function meanError(first, second) {
  let sum = 0;
  for (let i = 0; i < first.length; i++) sum += Math.abs(first[i] - second[i]);
  return sum / first.length;
}

/** Each contender runs once from a fresh start. A row may bring its own `prove` and `differs`. */
function checkPictures(name, contenders, { differs = meanError, tolerance = 1 }) {
  const pictures = Object.entries(contenders)
    .filter(([, { picture }]) => picture)
    .map(([who, { run, prove = run, picture }]) => {
      prove();
      return [who, picture()];
    });
  for (const [who, picture] of pictures.slice(1)) {
    const difference = differs(pictures[0][1], picture);
    if (!(difference <= tolerance)) {
      throw new Error(
        `${name}: ${who} drew another picture (${difference}, against ${tolerance}).`,
      );
    }
  }
}

function timeOf(run, repeats) {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) run();
  return (performance.now() - start) / repeats;
}

/** Warms a contender up, and returns how many runs make a sample. */
function calibrate(run) {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < WARM_UP_MS; runs++) run();
  return Math.ceil((SAMPLE_MS * runs) / (performance.now() - start));
}

const pause = () => new Promise((resume) => setTimeout(resume));

/** Milliseconds a run, for each contender and each round. */
export async function measureRow(row, createCanvas, rounds) {
  const studio = new Studio(createCanvas);
  const contenders = row.create(studio);
  checkPictures(row.name, contenders, row);
  const entrants = Object.entries(contenders).map(([who, { run }]) => ({
    who,
    run,
    repeats: calibrate(run),
  }));
  const times = Object.fromEntries(entrants.map(({ who }) => [who, []]));
  for (let round = 0; round < rounds; round++) {
    for (const { who, run, repeats } of entrants) {
      // Not timed: it brings this contender's memory back into cache.
      if (repeats > 1) run();
      times[who].push(timeOf(run, repeats));
      await pause();
    }
  }
  studio.dispose();
  return times;
}
