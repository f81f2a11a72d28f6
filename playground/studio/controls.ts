// The options panel. It builds a control from each of the effect's `optionSpecs`, so a new option
// needs no change here.
import { type OptionSpec, optionSpecs, type PointLike } from 'blitfx';
import GUI, { type Controller } from 'lil-gui';
import { clamp } from '../art/paint.js';
import type { Demo } from '../demos/demo.js';
import { el } from '../dom.js';
import type { EffectName, OptionValue } from '../settings/options.js';
import { numberField } from './number-field.js';

type RangedSpec = Extract<OptionSpec, { min: number }>;

/** The option values that the controls read and write. */
export interface OptionStore {
  /** Returns the option's effective value, whether it is set, computed or a default. */
  get(name: string): OptionValue | undefined;
  /** Whether the option is set explicitly. */
  isSet(name: string): boolean;
  set(name: string, value: OptionValue | undefined): void;
  /** Restores the option to what it was before the edit in progress. */
  cancelEdit(name: string): void;
}

const HINT = 'Point at a control to see what it does.';
const INITIAL_COLOR = 0xff4fa3;
const COMPONENT_NAMES = { point: ['x', 'y'], channels: ['red', 'green', 'blue'] };

/** Wraps a getter and a setter as a `value` property, because lil-gui can only edit properties. */
function accessor<Type>(get: () => Type, set: (value: Type) => void): { value: Type } {
  return Object.defineProperty({} as { value: Type }, 'value', { get, set });
}

function setAriaLabels({ domElement }: Controller, name: string, description: string): void {
  for (const input of domElement.querySelectorAll('input, select')) {
    input.removeAttribute('aria-labelledby');
    const kind = { range: ' slider', color: ' picker' }[(input as HTMLInputElement).type] ?? '';
    Object.assign(input, { ariaLabel: name + kind, ariaDescription: description });
  }
}

export class Controls {
  readonly element = el('div', { className: 'controls' });
  readonly #help = el('p', { className: 'help', ariaHidden: 'true' }, HINT);
  readonly #gui = new GUI({ container: this.element, title: 'Options' });
  readonly #refreshers: (() => void)[] = [];
  readonly #store: OptionStore;
  readonly #demo: Demo;

  constructor(effect: EffectName, demo: Demo, store: OptionStore) {
    [this.#store, this.#demo] = [store, demo];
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
    const showHelp = (): void =>
      this.#help.replaceChildren(el('b', {}, name), ` ${spec.meaning}${limits}`);
    domElement.addEventListener('pointerenter', showHelp);
    domElement.addEventListener('focusin', showHelp);
  }

  #addControl(gui: GUI, name: string, spec: OptionSpec): Controller | GUI {
    const bindOption = <Type extends OptionValue>(fallback: Type): { value: Type } =>
      accessor(
        () => (this.#store.get(name) as Type | undefined) ?? fallback,
        (value) => this.#store.set(name, value),
      );
    const finish = (control: Controller, current: { value: OptionValue }): Controller => {
      setAriaLabels(control.name(name), name, spec.meaning);
      if (spec.default === undefined)
        this.#addEnableCheckbox(control.$widget, control.domElement, name, current);
      return control;
    };
    switch (spec.type) {
      case 'number':
      case 'integer': {
        const current = bindOption(this.#sliderRange(name, spec).middle);
        return finish(this.#addNumber(gui, name, spec, current), current);
      }
      case 'boolean':
        return finish(gui.add(bindOption(false), 'value'), bindOption(false));
      case 'choice':
        return finish(
          gui.add(bindOption(spec.choices[0]), 'value', [...spec.choices]),
          bindOption(spec.choices[0]),
        );
      case 'color':
        return finish(gui.addColor(bindOption(INITIAL_COLOR), 'value'), bindOption(INITIAL_COLOR));
      case 'colors':
        return this.#addColors(gui.addFolder(name), name, spec, bindOption<readonly number[]>([]));
      case 'point':
      case 'channels':
        return this.#addComponents(
          gui.addFolder(name).close(),
          name,
          spec,
          bindOption<PointLike | readonly number[]>({ x: 0, y: 0 }),
        );
    }
  }

  #sliderRange(
    name: string,
    spec: RangedSpec,
  ): { min: number; max: number; step: number; middle: number } {
    const [min, max] = this.#demo.sliders[name] ?? [spec.min, spec.max];
    const roughStep = 10 ** Math.floor(Math.log10((max - min) / 100));
    const step = spec.type === 'integer' ? 1 : Math.min(1, Number(roughStep.toPrecision(1)));
    return { min, max, step, middle: Math.round((min + max) / 2) };
  }

  /**
   * Adds a number control with a native slider and our own text field. lil-gui's slider ignores the
   * keyboard and blocks touch scrolling, and its field misreads commas.
   */
  #addNumber(gui: GUI, name: string, spec: RangedSpec, current: { value: number }): Controller {
    const { min, max, step } = this.#sliderRange(name, spec);
    const control = gui.add(current, 'value');
    const field = numberField(name, spec, {
      set: (value) => control.setValue(value),
      cancel: () => this.#store.cancelEdit(name),
    });
    control.$widget.replaceChildren(field.element);
    const slider = el('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}` });
    slider.oninput = () => control.setValue(slider.valueAsNumber);
    control.$widget.prepend(slider);
    this.#refreshers.push(() => {
      field.show(this.#store.get(name) === undefined ? undefined : current.value);
      slider.valueAsNumber = current.value;
      slider.style.setProperty('--filled', `${clamp((current.value - min) / (max - min)) * 100}%`);
    });
    return control;
  }

  /**
   * Fills a folder with one number control for each component of a point or each colour channel.
   */
  #addComponents(
    folder: GUI,
    name: string,
    spec: Extract<OptionSpec, { type: keyof typeof COMPONENT_NAMES }>,
    current: { value: PointLike | readonly number[] },
  ): GUI {
    const components = (): number[] => Object.values(current.value);
    for (const [i, component] of COMPONENT_NAMES[spec.type].entries()) {
      const set = (value: number): void => {
        const next = components().with(i, value);
        current.value = spec.type === 'point' ? { x: next[0], y: next[1] } : next;
      };
      const control = this.#addNumber(
        folder,
        name,
        spec,
        accessor(() => components()[i], set),
      );
      setAriaLabels(control.name(component), `${name} ${component}`, spec.meaning);
      if (spec.default === undefined && i === 0) {
        this.#addEnableCheckbox(control.$widget, folder.$children, name, current);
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
    const setColors = (colors: readonly number[]): void =>
      this.#store.set(name, colors.length > 0 ? colors : undefined);
    const actions = {
      add: () => setColors([...current.value, current.value.at(-1) ?? INITIAL_COLOR]),
      remove: () => setColors(current.value.slice(0, -1)),
    };
    const add = folder.add(actions, 'add').name('Add a colour');
    const remove = folder.add(actions, 'remove').name('Remove the last');
    for (const { domElement } of [add, remove]) domElement.classList.add('half');
    this.#refreshers.push(() => {
      for (const spare of swatches.splice(current.value.length)) spare.destroy();
      for (let i = swatches.length; i < current.value.length; i++) {
        const color = accessor(
          () => current.value[i],
          (value) => setColors(current.value.with(i, value)),
        );
        swatches[i] = folder.addColor(color, 'value').name(`${i + 1}`);
        setAriaLabels(swatches[i], `${name} colour ${i + 1}`, spec.meaning);
        add.domElement.before(swatches[i].domElement);
      }
    });
    return folder;
  }

  /**
   * Adds a checkbox to an option that has no default. Such an option is off, or is computed by the
   * effect, until the visitor ticks the box or changes the value.
   */
  #addEnableCheckbox(
    widget: HTMLElement,
    row: HTMLElement,
    name: string,
    current: { value: OptionValue },
  ): void {
    const box = el('input', { type: 'checkbox', className: 'switch', ariaLabel: `Set ${name}` });
    box.onchange = () => this.#store.set(name, box.checked ? current.value : undefined);
    widget.prepend(box);
    this.#refreshers.push(() => {
      box.checked = this.#store.isSet(name);
      row.classList.toggle('unset', !box.checked);
      row.classList.toggle('off', this.#store.get(name) === undefined);
    });
  }
}
