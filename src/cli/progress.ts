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
    if (!this.#isShown || elapsed < SHOW_DELAY_MS || now - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = now;
    const bar = '█'.repeat(Math.round((BAR_CELLS * done) / total)).padEnd(BAR_CELLS, '░');
    const timeLeft = formatTime(Math.ceil(((elapsed / done) * (total - done)) / 1000));
    process.stderr.write(`${ERASE_LINE}${bar} ${done}/${total} frames, ${timeLeft} left`);
  }

  end(): void {
    if (this.#drawnAt > 0) process.stderr.write(ERASE_LINE);
  }
}
