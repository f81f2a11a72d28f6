import type { Settings } from '../settings/link.js';
import { writeLink } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';

/** One effect's settings, with those that came before and those that were undone. */
export class History {
  present: Settings;
  readonly #effect: EffectName;
  readonly #past: Settings[] = [];
  #future: Settings[] = [];
  #gesture: string | undefined;

  constructor(effect: EffectName, present: Settings) {
    [this.#effect, this.present] = [effect, present];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(next: Settings, gesture?: string): void {
    const isSameLook =
      writeLink(this.#effect, this.#asWatchedNow(next)) === writeLink(this.#effect, this.present);
    if (!isSameLook) {
      if (!gesture || gesture !== this.#gesture) this.#past.push(this.present);
      [this.#future, this.#gesture] = [[], gesture];
    }
    this.present = next;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Settings[], to: Settings[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.present);
    [this.present, this.#gesture] = [this.#asWatchedNow(next), undefined];
  }

  #asWatchedNow(settings: Settings): Settings {
    const { renderer, time, compare } = this.present;
    return { ...settings, renderer, time, compare };
  }
}

/** Kept while the visitor looks at other pages. */
const histories = new Map<EffectName, History>();

export function historyOf(effect: EffectName, first: Settings): History {
  const history = histories.get(effect) ?? new History(effect, first);
  histories.set(effect, history);
  return history;
}
