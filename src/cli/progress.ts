const BAR_CELLS = 24;
/** Work that ends sooner than this shows no bar. */
const QUIET_START_MS = 300;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A bar with the time left, on a terminal only. */
export class Progress {
  readonly #isShown: boolean;
  #startedAt: number | undefined;
  #drawnAt = 0;

  constructor(quiet: boolean) {
    this.#isShown = !quiet && process.stderr.isTTY;
  }

  update(done: number, total: number): void {
    const now = performance.now();
    this.#startedAt ??= now;
    const elapsed = now - this.#startedAt;
    if (!this.#isShown || elapsed < QUIET_START_MS || now - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = now;
    const bar = '█'.repeat(Math.round((BAR_CELLS * done) / total)).padEnd(BAR_CELLS, '░');
    const left = clock(Math.ceil(((elapsed / done) * (total - done)) / 1000));
    process.stderr.write(`${ERASE_LINE}${bar} ${done}/${total} frames, ${left} left`);
  }

  end(): void {
    if (this.#drawnAt > 0) process.stderr.write(ERASE_LINE);
  }
}
