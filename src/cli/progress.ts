const BAR_CELLS = 24;
/** Work that ends sooner than this shows no bar. */
const SHOW_DELAY_MS = 300;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A progress bar with the time left. The bar is shown only if stderr is a terminal. */
export class Progress {
  #startedAt = 0;
  #drawnAt = 0;
  #done = Number.POSITIVE_INFINITY;

  update(done: number, total: number): void {
    const now = performance.now();
    // The count starts again for each attempt to fit --max-size.
    if (done <= this.#done) this.#startedAt = now;
    this.#done = done;
    const elapsed = now - this.#startedAt;
    if (!process.stderr.isTTY || elapsed < SHOW_DELAY_MS || now - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = now;
    const bar = '█'.repeat(Math.round((BAR_CELLS * done) / total)).padEnd(BAR_CELLS, '░');
    const timeLeft = formatTime(Math.ceil(((elapsed / done) * (total - done)) / 1000));
    process.stderr.write(`${ERASE_LINE}${bar} ${done}/${total} frames, ${timeLeft} left`);
  }

  end(): void {
    if (this.#drawnAt > 0) process.stderr.write(ERASE_LINE);
  }
}
