// A control for every option that the effect declares, so a new option needs nothing here.
import { type OptionSpec, optionSpecs, type PointLike } from 'blitfx';
import GUI, { type Controller } from 'lil-gui';
import { clamp } from '../art/paint.js';
import type { Demo } from '../demos/demo.js';
import { el } from '../dom.js';
import type { EffectName, Value } from '../settings/options.js';
import { numberField } from './number-field.js';

type Ranged = Extract<OptionSpec, { min: number }>;

export interface Model {
  /** The value in force, if the option has one. */
  get(name: string): Value | undefined;
  isGiven(name: string): boolean;
  set(name: string, value: Value | undefined): void;
}

const HINT = 'Point at a control to see what it does.';
const FIRST_COLOR = 0xff4fa3;
const PARTS = { point: ['x', 'y'], channels: ['red', 'green', 'blue'] };

/** lil-gui edits a property of an object. */
function property<Type>(get: () => Type, set: (value: Type) => void): { value: Type } {
  return Object.defineProperty({} as { value: Type }, 'value', { get, set });
}

function label({ domElement }: Controller, name: string, meaning: string): void {
  for (const input of domElement.querySelectorAll('input, select')) {
    input.removeAttribute('aria-labelledby');
    const kind = { range: ' slider', color: ' picker' }[(input as HTMLInputElement).type] ?? '';
    Object.assign(input, { ariaLabel: name + kind, ariaDescription: meaning });
  }
}

export class Controls {
  readonly element = el('div', { className: 'controls' });
  readonly #help = el('p', { className: 'help', ariaHidden: 'true' }, HINT);
  readonly #gui = new GUI({ container: this.element, title: 'Options' });
  readonly #refreshers: (() => void)[] = [];
  readonly #model: Model;
  readonly #demo: Demo;

  constructor(effect: EffectName, demo: Demo, model: Model) {
    [this.#model, this.#demo] = [model, demo];
    const specs = optionSpecs[effect];
    for (const name of demo.featured) this.#addOption(this.#gui, name, specs[name]);
    const folders = new Map<string, GUI>();
    for (const [name, spec] of Object.entries(specs)) {
      if (demo.featured.includes(name)) continue;
      const folder = folders.get(spec.group) ?? this.#gui.addFolder(spec.group).close();
      folders.set(spec.group, folder);
      this.#addOption(folder, name, spec);
    }
    this.element.append(this.#help);
  }

  refresh(): void {
    for (const refresh of this.#refreshers) refresh();
    for (const controller of this.#gui.controllersRecursive()) controller.updateDisplay();
  }

  #addOption(gui: GUI, name: string, spec: OptionSpec): void {
    const { domElement } = this.#addControl(gui, name, spec);
    const limits =
      'min' in spec ? ` From ${spec.min} to ${spec.max}${spec.unit ? ` ${spec.unit}` : ''}.` : '';
    const explain = (): void =>
      this.#help.replaceChildren(el('b', {}, name), ` ${spec.meaning}${limits}`);
    domElement.addEventListener('pointerenter', explain);
    domElement.addEventListener('focusin', explain);
  }

  #addControl(gui: GUI, name: string, spec: OptionSpec): Controller | GUI {
    const bound = <Type extends Value>(unset: Type): { value: Type } =>
      property(
        () => (this.#model.get(name) as Type | undefined) ?? unset,
        (value) => this.#model.set(name, value),
      );
    const finish = (control: Controller, current: { value: Value }): Controller => {
      label(control.name(name), name, spec.meaning);
      if (spec.default === undefined)
        this.#addSwitch(control.$widget, control.domElement, name, current);
      return control;
    };
    switch (spec.type) {
      case 'number':
      case 'integer': {
        const current = bound(this.#sliderRange(name, spec).middle);
        return finish(this.#addNumber(gui, name, spec, current), current);
      }
      case 'boolean':
        return finish(gui.add(bound(false), 'value'), bound(false));
      case 'choice':
        return finish(
          gui.add(bound(spec.choices[0]), 'value', [...spec.choices]),
          bound(spec.choices[0]),
        );
      case 'color':
        return finish(gui.addColor(bound(FIRST_COLOR), 'value'), bound(FIRST_COLOR));
      case 'colors':
        return this.#addColors(gui.addFolder(name), name, spec, bound<readonly number[]>([]));
      case 'point':
      case 'channels':
        return this.#addParts(
          gui.addFolder(name).close(),
          name,
          spec,
          bound<PointLike | readonly number[]>({ x: 0, y: 0 }),
        );
    }
  }

  #sliderRange(
    name: string,
    spec: Ranged,
  ): { min: number; max: number; step: number; middle: number } {
    const [min, max] = this.#demo.sliders[name] ?? [spec.min, spec.max];
    const fine = 10 ** Math.floor(Math.log10((max - min) / 100));
    const step = spec.type === 'integer' ? 1 : Math.min(1, Number(fine.toPrecision(1)));
    return { min, max, step, middle: Math.round((min + max) / 2) };
  }

  /** lil-gui's own slider takes no keys, traps a scrolling finger, and its field misreads commas. */
  #addNumber(gui: GUI, name: string, spec: Ranged, current: { value: number }): Controller {
    const { min, max, step } = this.#sliderRange(name, spec);
    const control = gui.add(current, 'value');
    const field = numberField(name, spec, (value) => control.setValue(value));
    control.$widget.replaceChildren(field.element);
    const slider = el('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}` });
    slider.oninput = () => control.setValue(slider.valueAsNumber);
    control.$widget.prepend(slider);
    this.#refreshers.push(() => {
      field.show(this.#model.get(name) === undefined ? undefined : current.value);
      slider.valueAsNumber = current.value;
      slider.style.setProperty('--filled', `${clamp((current.value - min) / (max - min)) * 100}%`);
    });
    return control;
  }

  #addParts(
    folder: GUI,
    name: string,
    spec: Extract<OptionSpec, { type: keyof typeof PARTS }>,
    current: { value: PointLike | readonly number[] },
  ): GUI {
    const parts = (): number[] => Object.values(current.value);
    for (const [i, part] of PARTS[spec.type].entries()) {
      const set = (value: number): void => {
        const next = parts().with(i, value);
        current.value = spec.type === 'point' ? { x: next[0], y: next[1] } : next;
      };
      const control = this.#addNumber(
        folder,
        name,
        spec,
        property(() => parts()[i], set),
      );
      label(control.name(part), `${name} ${part}`, spec.meaning);
      if (spec.default === undefined && i === 0) {
        this.#addSwitch(control.$widget, folder.$children, name, current);
      }
    }
    return folder;
  }

  #addColors(
    folder: GUI,
    name: string,
    spec: OptionSpec,
    current: { value: readonly number[] },
  ): GUI {
    const swatches: Controller[] = [];
    const resize = (colors: readonly number[]): void =>
      this.#model.set(name, colors.length > 0 ? colors : undefined);
    const actions = {
      add: () => resize([...current.value, current.value.at(-1) ?? FIRST_COLOR]),
      remove: () => resize(current.value.slice(0, -1)),
    };
    const add = folder.add(actions, 'add').name('Add a colour');
    const remove = folder.add(actions, 'remove').name('Remove the last');
    for (const { domElement } of [add, remove]) domElement.classList.add('half');
    this.#refreshers.push(() => {
      for (const spare of swatches.splice(current.value.length)) spare.destroy();
      for (let i = swatches.length; i < current.value.length; i++) {
        const color = property(
          () => current.value[i],
          (value) => resize(current.value.with(i, value)),
        );
        swatches[i] = folder.addColor(color, 'value').name(`${i + 1}`);
        label(swatches[i], `${name} colour ${i + 1}`, spec.meaning);
        add.domElement.before(swatches[i].domElement);
      }
    });
    return folder;
  }

  /** An option with no default is off, or worked out, until it is ticked or changed. */
  #addSwitch(widget: HTMLElement, row: HTMLElement, name: string, current: { value: Value }): void {
    const box = el('input', { type: 'checkbox', className: 'switch', ariaLabel: `Set ${name}` });
    box.onchange = () => this.#model.set(name, box.checked ? current.value : undefined);
    widget.prepend(box);
    this.#refreshers.push(() => {
      box.checked = this.#model.isGiven(name);
      row.classList.toggle('unset', !box.checked);
      row.classList.toggle('off', this.#model.get(name) === undefined);
    });
  }
}
