import type { Settings } from '../settings/link.js';
import { writeLink } from '../settings/link.js';
import type { EffectName } from '../settings/options.js';

/** The undo history of one effect's settings. */
export class History {
  present: Settings;
  readonly #effect: EffectName;
  readonly #undoStack: Settings[] = [];
  #redoStack: Settings[] = [];
  #mergeKey: string | undefined;

  constructor(effect: EffectName, present: Settings) {
    [this.#effect, this.present] = [effect, present];
  }

  get canUndo(): boolean {
    return this.#undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.#redoStack.length > 0;
  }

  /**
   * Makes `next` the current settings. Consecutive changes with the same `mergeKey`, such as a
   * slider's drag, form one undo step. A change to the view state alone adds no step.
   */
  record(next: Settings, mergeKey?: string): void {
    const isUnchanged =
      writeLink(this.#effect, this.#withCurrentView(next)) ===
      writeLink(this.#effect, this.present);
    if (!isUnchanged) {
      if (!mergeKey || mergeKey !== this.#mergeKey) this.#undoStack.push(this.present);
      [this.#redoStack, this.#mergeKey] = [[], mergeKey];
    }
    this.present = next;
  }

  undo(): void {
    this.#move(this.#undoStack, this.#redoStack);
  }

  redo(): void {
    this.#move(this.#redoStack, this.#undoStack);
  }

  #move(from: Settings[], to: Settings[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.present);
    [this.present, this.#mergeKey] = [this.#withCurrentView(next), undefined];
  }

  /**
   * Copies the current view state (renderer, time and split) into `settings`, as undo ignores it.
   */
  #withCurrentView(settings: Settings): Settings {
    const { renderer, time, compare } = this.present;
    return { ...settings, renderer, time, compare };
  }
}

/** Each effect's history survives while the visitor looks at other pages. */
const histories = new Map<EffectName, History>();

export function historyOf(effect: EffectName, initial: Settings): History {
  const history = histories.get(effect) ?? new History(effect, initial);
  histories.set(effect, history);
  return history;
}
