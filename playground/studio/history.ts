import { DEMOS } from '../demos/index.js';
import type { ChosenFile } from '../pictures/chosen-file.js';
import type { Settings } from '../settings/link.js';
import { TEXT_KEYS, writeLink } from '../settings/link.js';
import type { EffectName, Options } from '../settings/options.js';

/** Old steps are dropped, because they keep their decoded files in memory. */
const MAX_STEPS = 100;

/** The undo history of one effect's settings and files. */
export class History {
  present: Settings;
  /** When the present settings were made, in milliseconds since 1970. */
  editedAt = 0;
  /** Called after each step, undo and redo. */
  onChange?: () => void;
  readonly #effect: EffectName;
  #undoStack: Settings[] = [];
  #redoStack: Settings[] = [];
  /** The edit in progress, such as a drag, with the steps that its start made unreachable. */
  #edit: { key: string; redoStack: Settings[] } | undefined;

  constructor(effect: EffectName) {
    this.#effect = effect;
    this.present = { options: Object.values(DEMOS[effect].presets)[0], renderer: 'cpu' };
  }

  get canUndo(): boolean {
    return this.#undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.#redoStack.length > 0;
  }

  /**
   * Makes `next` the current settings. Changes with the same `editKey` form one undo step, until
   * `endEdit` is called. A change to the view state alone adds no step.
   */
  record(next: Settings, editKey?: string): void {
    if (this.#differsFromPresent(next) && (!editKey || editKey !== this.#edit?.key)) {
      this.#undoStack = [...this.#undoStack, this.present].slice(-MAX_STEPS);
      this.#edit = editKey ? { key: editKey, redoStack: this.#redoStack } : undefined;
      this.#redoStack = [];
    }
    this.#show(next);
  }

  /** Puts a file in a slot in place of any text, or empties the slot. */
  recordFile(slotIndex: number, file: ChosenFile | undefined): void {
    const files = TEXT_KEYS.map((_, i) => (i === slotIndex ? file : this.present.files?.[i]));
    const { presets, footagePreset } = DEMOS[this.#effect];
    const linkOf = (options: Options): string =>
      writeLink(this.#effect, { options, renderer: 'cpu' });
    const isUntouched = linkOf(this.present.options) === linkOf(Object.values(presets)[0]);
    const options =
      file?.footage && footagePreset && isUntouched ? presets[footagePreset] : this.present.options;
    this.record({ ...this.present, files, options, [TEXT_KEYS[slotIndex]]: undefined });
  }

  /** Opens a link's settings, which hold no files. A page's first link cannot be undone. */
  recordLink(settings: Settings): void {
    if (this.editedAt === 0) this.present = settings;
    this.record({ ...settings, files: this.present.files });
  }

  endEdit(): void {
    this.#edit = undefined;
  }

  /** Takes back the edit in progress, if it has this key, and leaves no step for it. */
  cancelEdit(editKey: string): void {
    if (this.#edit?.key !== editKey) return;
    const { redoStack } = this.#edit;
    [this.#redoStack, this.#edit] = [redoStack, undefined];
    this.#show(this.#withCurrentView(this.#undoStack.pop() as Settings));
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
    this.endEdit();
    this.#show(this.#withCurrentView(next));
  }

  #show(settings: Settings): void {
    [this.present, this.editedAt] = [settings, Date.now()];
    this.onChange?.();
  }

  #differsFromPresent(next: Settings): boolean {
    const { present } = this;
    return (
      TEXT_KEYS.some((_, i) => next.files?.[i] !== present.files?.[i]) ||
      writeLink(this.#effect, this.#withCurrentView(next)) !== writeLink(this.#effect, present)
    );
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

export function historyOf(effect: EffectName): History {
  const history = histories.get(effect) ?? new History(effect);
  histories.set(effect, history);
  return history;
}
