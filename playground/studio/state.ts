import type { Size } from 'blitfx';
import { optionSpecs } from 'blitfx';
import type { Demo, Scene, SceneSetup } from '../demos/demo.js';
import { DEMOS } from '../demos/index.js';
import { rescaleOptions } from '../demos/layout.js';
import { clearNotices, notify } from '../dom.js';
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

/** Throttles `replaceState`, because Safari refuses more than 100 calls in ten seconds. */
const URL_UPDATE_INTERVAL_MS = 150;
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
  #resolvedCache: [given: Options, resolved: Options] | undefined;
  #urlTimer = 0;

  constructor(effect: EffectName, settings: Settings | undefined, signal: AbortSignal) {
    [this.effect, this.demo, this.#signal] = [effect, DEMOS[effect], signal];
    const initial = { options: Object.values(this.demo.presets)[0], renderer: 'cpu' } as const;
    this.history = historyOf(effect, settings ?? initial);
    if (settings) this.history.record(settings);
    // A URL that came with settings is not rewritten until something changes, so that the visitor
    // can still correct any mistakes in it.
    if (!settings) this.#scheduleUrlUpdate();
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

  /** Makes an undoable change. Consecutive changes with the same `mergeKey` are undone together. */
  update(change: Partial<Settings>, mergeKey?: string): void {
    this.history.record({ ...this.settings, ...change }, mergeKey);
    this.invalidateScene();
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

  /** Discards the cached scene. Call this after the pictures change, or after an undo or redo. */
  invalidateScene(): void {
    this.#scene = undefined;
    this.updateView({});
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
      history.replaceState(null, '', this.link);
    }, URL_UPDATE_INTERVAL_MS);
  }
}
