import { optionSpecs } from 'blitfx';
import type { Demo, Scene } from '../demos/demo.js';
import { DEMOS } from '../demos/index.js';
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
import { picturesIn } from './pictures.js';

/** Safari refuses more than a hundred changes of address in ten seconds. */
const MILLISECONDS_BETWEEN_ADDRESSES = 150;

/** The settings of one effect's page, the scene that they make, and the address that holds them. */
export class Session implements Model {
  readonly effect: EffectName;
  readonly demo: Demo;
  settings: Settings;
  onChange?: () => void;
  readonly #signal: AbortSignal;
  #scene: Scene | undefined;
  #resolved: Options;
  #addressTimer = 0;

  constructor(effect: EffectName, settings: Settings | undefined, signal: AbortSignal) {
    [this.effect, this.demo, this.#signal] = [effect, DEMOS[effect], signal];
    this.settings = settings ?? { options: Object.values(this.demo.presets)[0], renderer: 'cpu' };
    this.#resolved = resolve(effect, this.settings.options);
    // A link with faults is left as it came until something changes, so that it can be mended.
    if (!settings) this.#updateAddress();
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
    return Object.keys(this.demo.presets).find((name) => matches(this.demo.presets[name]));
  }

  createScene(): Scene {
    return this.demo.createScene(this.settings.options, picturesIn(this.demo.slots));
  }

  update(change: Partial<Settings>): void {
    if (change.options) {
      this.#resolved = resolve(this.effect, change.options);
      this.#scene = undefined;
    }
    this.settings = { ...this.settings, ...change };
    this.#updateAddress();
    this.onChange?.();
  }

  get(name: string): Value | undefined {
    return this.settings.options[name] ?? (this.#scene?.workedOut ?? this.#resolved)[name];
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
    this.update({ options: isNeedless ? rest : { ...rest, [name]: value } });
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
