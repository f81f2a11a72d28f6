import type { Size } from 'blitfx';
import { optionSpecs } from 'blitfx';
import type { Demo, Scene, SceneSetup } from '../demos/demo.js';
import { DEMOS } from '../demos/index.js';
import { rescaleOptions } from '../demos/layout.js';
import { clearNotices, notify } from '../dom.js';
import { currentEntry, ENTRY_UPDATE_INTERVAL_MS, updateEntry } from '../navigation.js';
import { prepareSetup } from '../pictures/prepare-art.js';
import { limitPresetFlicker, SAFE_FLICKER } from '../settings/flashing.js';
import { type Settings, writeLink } from '../settings/link.js';
import {
  type EffectName,
  isSameValue,
  type Options,
  type OptionValue,
  omitOption,
  resolveOptions,
} from '../settings/options.js';
import type { OptionStore } from './controls.js';
import { type History, historyOf } from './history.js';

const CONFLICTING_OPTIONS: Record<string, string> = { pitch: 'lines', lines: 'pitch' };
const FLICKER_LIMITED_NOTICE = `This preset's own flicker flashes, which can cause seizures, so flicker is held at ${SAFE_FLICKER}.`;

/**
 * The state of one effect's page. It holds the settings, builds the scene from them, and keeps the
 * URL in step with them.
 */
export class StudioState implements OptionStore {
  readonly effect: EffectName;
  readonly demo: Demo;
  readonly history: History;
  onChange?: () => void;
  readonly #signal: AbortSignal;
  #scene: Scene | undefined;
  #previewScene: Scene | undefined;
  #resolvedCache: [given: Options, resolved: Options] | undefined;
  #urlTimer = 0;

  constructor(effect: EffectName, settings: Settings | undefined, signal: AbortSignal) {
    [this.effect, this.demo, this.#signal] = [effect, DEMOS[effect], signal];
    this.history = historyOf(effect);
    this.history.onChange = undefined;
    if (settings) {
      // A URL that came with settings is not rewritten until something changes, so that the visitor
      // can still correct any mistakes in it.
      this.history.recordLink(settings);
      this.history.editedAt = currentEntry().editedAt ?? this.history.editedAt;
      updateEntry({ editedAt: this.history.editedAt });
    } else {
      this.history.editedAt ||= Date.now();
      this.#scheduleUrlUpdate();
    }
    this.history.onChange = () => {
      [this.#scene, this.#previewScene] = [undefined, undefined];
      this.updateView({});
    };
  }

  get settings(): Settings {
    return this.history.present;
  }

  /**
   * The scene is built lazily, so that many slider events within one frame build only one scene.
   */
  get scene(): Scene {
    this.#scene ??= this.createScene();
    return this.#scene;
  }

  /** The scene to show on the screen, which is quicker to seek in if it has footage. */
  get previewScene(): Scene {
    this.#previewScene ??= this.setup.footage ? this.createScene({ isPreview: true }) : this.scene;
    return this.#previewScene;
  }

  get link(): string {
    return new URL(writeLink(this.effect, this.settings), location.href).href;
  }

  /** The name of the preset that the current options match, if any. */
  get preset(): string | undefined {
    const names = Object.keys(optionSpecs[this.effect]);
    const matches = (preset: Options): boolean =>
      names.every((name) => isSameValue(preset[name], this.settings.options[name]));
    return Object.keys(this.demo.presets).find((name) => matches(this.presetOptions(name)));
  }

  /** Returns a preset's options, scaled for `size`, which defaults to the output's size. */
  presetOptions(preset: string, size = this.settings.size): Options {
    return rescaleOptions(this.effect, this.demo, this.demo.presets[preset], undefined, size);
  }

  get setup(): SceneSetup {
    return prepareSetup(this.demo, this.settings);
  }

  createScene(overrides: Partial<SceneSetup> = {}): Scene {
    return this.demo.createScene(this.settings.options, { ...this.setup, ...overrides });
  }

  /** Makes an undoable change. The changes of one edit, such as a drag, share an `editKey`. */
  update(change: Partial<Settings>, editKey?: string): void {
    this.history.record({ ...this.settings, ...change }, editKey);
  }

  /** Changes the view state, which adds no undo step and does not rebuild the scene. */
  updateView(change: Pick<Partial<Settings>, 'renderer' | 'time' | 'compare'>): void {
    this.history.present = { ...this.settings, ...change };
    this.#scheduleUrlUpdate();
    this.onChange?.();
  }

  resize(size: Size | undefined): void {
    const { options, size: before } = this.settings;
    this.update({ size, options: rescaleOptions(this.effect, this.demo, options, before, size) });
  }

  get(name: string): OptionValue | undefined {
    const { options } = this.settings;
    return options[name] ?? this.scene.computedOptions?.[name] ?? this.#resolved(options)[name];
  }

  isSet(name: string): boolean {
    return this.settings.options[name] !== undefined;
  }

  /**
   * Sets or unsets an option. A value equal to the default is dropped, to keep links and code
   * short.
   */
  set(name: string, value: OptionValue | undefined): void {
    const rest = omitOption(this.settings.options, name);
    const hasDefault = optionSpecs[this.effect][name].default !== undefined;
    const isRedundant =
      value === undefined ||
      (hasDefault && isSameValue(value, resolveOptions(this.effect, rest)[name]));
    const requested = isRedundant ? rest : { ...rest, [name]: value };
    const options = name === 'preset' ? limitPresetFlicker(this.effect, requested) : requested;
    clearNotices('flashing');
    if (name === 'preset' && options.flicker === SAFE_FLICKER)
      notify(FLICKER_LIMITED_NOTICE, 'flashing');
    // `pitch` and `lines` both set the scanline spacing, and the library ignores `pitch` if it gets
    // both. So setting either one unsets the other.
    const conflicting = value === undefined ? undefined : CONFLICTING_OPTIONS[name];
    this.update({ options: conflicting ? omitOption(options, conflicting) : options }, name);
  }

  cancelEdit(name: string): void {
    this.history.cancelEdit(name);
  }

  #resolved(options: Options): Options {
    if (this.#resolvedCache?.[0] !== options)
      this.#resolvedCache = [options, resolveOptions(this.effect, options)];
    return this.#resolvedCache[1];
  }

  #scheduleUrlUpdate(): void {
    const url = location.href;
    this.#urlTimer ||= setTimeout(() => {
      this.#urlTimer = 0;
      // The URL changes shortly before `hashchange` fires. Do not overwrite a navigation in that
      // gap.
      if (this.#signal.aborted || location.href !== url) return;
      updateEntry({ editedAt: this.history.editedAt }, this.link);
    }, ENTRY_UPDATE_INTERVAL_MS);
  }
}
