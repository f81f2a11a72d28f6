import type { Size } from 'blitfx';
import { optionSpecs } from 'blitfx';
import type { Demo, Scene, Staging } from '../demos/demo.js';
import { DEMOS } from '../demos/index.js';
import { rescaled } from '../demos/stage.js';
import { clearNotices, notify } from '../dom.js';
import { stagingOf } from '../pictures/cast.js';
import { calmed, SAFE_FLICKER } from '../settings/flashing.js';
import { type Settings, writeLink } from '../settings/link.js';
import {
  type EffectName,
  isSame,
  type Options,
  resolve,
  type Value,
  without,
} from '../settings/options.js';
import type { Model } from './controls.js';
import { type History, historyOf } from './history.js';

/** Safari refuses more than a hundred changes of address in ten seconds. */
const MILLISECONDS_BETWEEN_ADDRESSES = 150;
const RIVALS: Record<string, string> = { pitch: 'lines', lines: 'pitch' };
const CALMED = `This preset's own flicker flashes, which can cause seizures, so flicker is held at ${SAFE_FLICKER}.`;

/** The settings of one effect's page, the scene that they make, and the address that holds them. */
export class Session implements Model {
  readonly effect: EffectName;
  readonly demo: Demo;
  readonly history: History;
  onChange?: () => void;
  readonly #signal: AbortSignal;
  #scene: Scene | undefined;
  #defaults: [given: Options, resolved: Options] | undefined;
  #addressTimer = 0;

  constructor(effect: EffectName, settings: Settings | undefined, signal: AbortSignal) {
    [this.effect, this.demo, this.#signal] = [effect, DEMOS[effect], signal];
    const first = { options: Object.values(this.demo.presets)[0], renderer: 'cpu' } as const;
    this.history = historyOf(effect, settings ?? first);
    if (settings) this.history.record(settings);
    // A link with faults is left as it came until something changes, so that it can be mended.
    if (!settings) this.#updateAddress();
  }

  get settings(): Settings {
    return this.history.present;
  }

  /** Built when it is wanted, so a slider that moves many times in a frame builds one. */
  get scene(): Scene {
    this.#scene ??= this.createScene();
    return this.#scene;
  }

  get link(): string {
    return new URL(writeLink(this.effect, this.settings), location.href).href;
  }

  /** The preset that the options match, if any. */
  get preset(): string | undefined {
    const names = Object.keys(optionSpecs[this.effect]);
    const matches = (preset: Options): boolean =>
      names.every((name) => isSame(preset[name], this.settings.options[name]));
    return Object.keys(this.demo.presets).find((name) => matches(this.optionsOf(name)));
  }

  /** A preset's options, at the size of the output or another. */
  optionsOf(preset: string, size = this.settings.size): Options {
    return rescaled(this.effect, this.demo, this.demo.presets[preset], undefined, size);
  }

  get staging(): Staging {
    return stagingOf(this.demo, this.settings);
  }

  createScene(change: Partial<Staging> = {}): Scene {
    return this.demo.createScene(this.settings.options, { ...this.staging, ...change });
  }

  /** Changes the look. Changes in a row with the same `gesture` are undone as one. */
  update(change: Partial<Settings>, gesture?: string): void {
    this.history.record({ ...this.settings, ...change }, gesture);
    this.rebuild();
  }

  /** Changes how it is watched, which is nothing to undo. */
  watch(change: Pick<Partial<Settings>, 'renderer' | 'time' | 'compare'>): void {
    this.history.present = { ...this.settings, ...change };
    this.#updateAddress();
    this.onChange?.();
  }

  resize(size: Size | undefined): void {
    const { options, size: before } = this.settings;
    this.update({ size, options: rescaled(this.effect, this.demo, options, before, size) });
  }

  /** For a change in the pictures or the history. */
  rebuild(): void {
    this.#scene = undefined;
    this.watch({});
  }

  get(name: string): Value | undefined {
    const { options } = this.settings;
    return options[name] ?? this.scene.workedOut?.[name] ?? this.#resolved(options)[name];
  }

  isGiven(name: string): boolean {
    return this.settings.options[name] !== undefined;
  }

  /** A value that is the default is left out, which keeps links and code short. */
  set(name: string, value: Value | undefined): void {
    const rest = without(this.settings.options, name);
    const hasDefault = optionSpecs[this.effect][name].default !== undefined;
    const isNeedless =
      value === undefined || (hasDefault && isSame(value, resolve(this.effect, rest)[name]));
    const asked = isNeedless ? rest : { ...rest, [name]: value };
    const options = name === 'preset' ? calmed(this.effect, asked) : asked;
    clearNotices('flashing');
    if (name === 'preset' && options.flicker === SAFE_FLICKER) notify(CALMED, 'flashing');
    // Two ways to say one thing, of which the library would ignore the pitch.
    const rival = value === undefined ? undefined : RIVALS[name];
    this.update({ options: rival ? without(options, rival) : options }, name);
  }

  #resolved(options: Options): Options {
    if (this.#defaults?.[0] !== options) this.#defaults = [options, resolve(this.effect, options)];
    return this.#defaults[1];
  }

  #updateAddress(): void {
    const address = location.href;
    this.#addressTimer ||= setTimeout(() => {
      this.#addressTimer = 0;
      // The address changes a moment before the page is told of it.
      if (this.#signal.aborted || location.href !== address) return;
      history.replaceState(null, '', this.link);
    }, MILLISECONDS_BETWEEN_ADDRESSES);
  }
}
