// The controls for everything but the effect's options: the output's size, the backdrop, and how
// the visitor's pictures are prepared.

import type { Fit } from '../../src/bake/framing.js';
import { defaultKey, type Key, THRESHOLDS } from '../../src/bake/keying.js';
import type { HoleMode } from '../../src/bake/logo/holes.js';
import { cssColor } from '../art/paint.js';
import { chooseFit, plainColorOf } from '../demos/layout.js';
import { clearNotices, dropdown, el, labelled, notify } from '../dom.js';
import { isCutoutOn, prepareSetup } from '../pictures/prepare-art.js';
import { type Backdrop, FONTS, type Font, type Mode, readSize } from '../settings/link.js';
import type { StudioComponent } from './component.js';
import type { StudioState } from './state.js';

const SIZES = {
  '': 'Automatic',
  '640x360': 'Small, 16:9',
  '1280x720': 'HD, 16:9',
  '1920x1080': 'Full HD, 16:9',
  '512x512': 'Small square',
  '1080x1080': 'Square',
  '1080x1350': 'Portrait, 4:5',
  '1080x1920': 'Story, 9:16',
  '1500x500': 'Banner, 3:1',
};
const BACKDROPS = { '': 'Automatic', scene: 'Night', clear: 'Transparent', color: 'A colour' };
const MODE_LABELS = { '': 'Morph', dissolve: 'Dissolve', assemble: 'Assemble' };
const HOLE_LABELS = { auto: 'Automatic', keep: 'Kept', clear: 'Cleared' };
const FIT_LABELS = { cover: 'Fill, and crop the rest', contain: 'Show all, with bars' };
const KEY_LABELS = {
  motion: 'What moves',
  light: 'What is bright',
  alpha: 'What is not transparent',
};
const INITIAL_INK = 0xff5fa8;

function row(...children: HTMLElement[]): HTMLElement {
  return el('div', { className: 'row' }, ...children);
}

function colorInput(ariaLabel: string, set: (color: number) => void): HTMLInputElement {
  const picker = el('input', { type: 'color', ariaLabel });
  picker.oninput = () => set(Number.parseInt(picker.value.slice(1), 16));
  return picker;
}

function sizeRow(state: StudioState): StudioComponent {
  const sizeMenu = dropdown(SIZES, (value) => state.resize(value ? readSize(value) : undefined));
  sizeMenu.append(el('option', { value: 'custom', hidden: true }, 'Custom'));
  const [width, height] = ['Width', 'Height'].map((ariaLabel) =>
    el('input', { type: 'text', inputMode: 'numeric', className: 'side', ariaLabel, onchange }),
  );
  function onchange(): void {
    clearNotices('size');
    const text = `${width.value.trim()}x${height.value.trim()}`;
    try {
      state.resize(readSize(text));
    } catch (error) {
      notify(`The size cannot be “${text}”. ${(error as Error).message}`, 'size');
      state.onChange?.();
    }
  }
  return {
    element: row(labelled('Size', sizeMenu), width, height),
    refresh() {
      const { size } = state.scene;
      const name = state.settings.size ? `${size.width}x${size.height}` : '';
      sizeMenu.value = name in SIZES ? name : 'custom';
      [width.value, height.value] = [`${size.width}`, `${size.height}`];
    },
  };
}

function backdropRow(state: StudioState): StudioComponent {
  const kind = dropdown(BACKDROPS, (value) => {
    // The colour starts as the one on show, or else as one on which the art is visible.
    const { demo, settings, scene } = state;
    const automatic = prepareSetup(demo, { ...settings, backdrop: undefined }).backdrop;
    const color = plainColorOf(scene.backdrop) ?? plainColorOf(automatic);
    state.update({ backdrop: value === 'color' ? color : ((value || undefined) as Backdrop) });
  });
  const picker = colorInput('Backdrop colour', (backdrop) =>
    state.update({ backdrop }, 'backdrop'),
  );
  return {
    element: row(labelled('Backdrop', kind), picker),
    refresh() {
      const [chosen, shown] = [state.settings.backdrop, state.scene.backdrop];
      kind.value = typeof chosen === 'number' ? 'color' : (chosen ?? '');
      picker.value = cssColor(plainColorOf(shown) ?? 0);
      picker.hidden = shown === 'clear';
    },
  };
}

function inkRow(state: StudioState): StudioComponent {
  const kind = dropdown({ '': 'As it is', color: 'Repainted' }, (value) =>
    state.update({ color: value ? INITIAL_INK : undefined }),
  );
  kind.title = 'Repaints text, and art of one colour';
  const picker = colorInput('Ink colour', (color) => state.update({ color }, 'color'));
  return {
    element: row(labelled('Ink', kind), picker),
    refresh() {
      const { color } = state.settings;
      kind.value = color === undefined ? '' : 'color';
      picker.hidden = color === undefined;
      picker.value = cssColor(color ?? INITIAL_INK);
    },
  };
}

function menuRow(
  name: string,
  choices: Record<string, string>,
  get: () => string,
  set: (value: string) => void,
): StudioComponent {
  const select = dropdown(choices, set);
  return {
    element: row(labelled(name, select)),
    refresh() {
      select.value = get();
    },
  };
}

function shownIf(isShown: () => boolean, { element, refresh }: StudioComponent): StudioComponent {
  return {
    element,
    refresh() {
      element.hidden = !isShown();
      if (!element.hidden) refresh();
    },
  };
}

/** The rows that choose which part of a video or an animation leaves a residual trail. */
function keyRows(state: StudioState): StudioComponent[] {
  function currentKey(): Key | undefined {
    const { footage, clips, key } = state.setup;
    return footage && clips[0] && (key ?? defaultKey(clips[0].frames[0]));
  }
  const menu = menuRow(
    'Trail',
    KEY_LABELS,
    () => `${currentKey()}`,
    (key) => state.update({ key: key as Key, threshold: undefined }),
  );
  const slider = el('input', { type: 'range', min: '0', max: '1', step: '0.01' });
  slider.title = 'How different, or how bright, a pixel must be to leave a trail';
  slider.oninput = () => state.update({ threshold: slider.valueAsNumber }, 'threshold');
  const threshold = {
    element: row(labelled('Threshold', slider)),
    refresh() {
      const value = state.settings.threshold ?? THRESHOLDS[currentKey() as keyof typeof THRESHOLDS];
      slider.valueAsNumber = value;
      slider.style.setProperty('--filled', `${value * 100}%`);
    },
  };
  return [
    shownIf(() => !!currentKey(), menu),
    shownIf(() => (currentKey() ?? 'alpha') !== 'alpha', threshold),
  ];
}

export function createOutputSettings(state: StudioState): StudioComponent {
  const modeRow = menuRow(
    'Move',
    MODE_LABELS,
    () => state.settings.mode ?? '',
    (mode) => state.update({ mode: (mode || undefined) as Mode }),
  );
  const fitRow = menuRow(
    'Fit',
    FIT_LABELS,
    () => chooseFit(state.setup),
    (fit) => state.update({ fit: fit as Fit }),
  );
  const rows = [
    sizeRow(state),
    shownIf(() => state.effect === 'crt' || !!state.scene.footage, fitRow),
    ...(state.effect === 'residual' ? keyRows(state) : []),
    backdropRow(state),
    menuRow(
      'Cut-out',
      { true: 'Plain backgrounds', false: 'None' },
      () => String(isCutoutOn(state.demo, state.settings)),
      (value) => state.update({ cutout: value === 'true' }),
    ),
    menuRow(
      'Holes',
      HOLE_LABELS,
      () => state.settings.holes ?? 'auto',
      (holes) => state.update({ holes: holes === 'auto' ? undefined : (holes as HoleMode) }),
    ),
    inkRow(state),
    menuRow(
      'Font',
      Object.fromEntries(FONTS.map((font) => [font, font])),
      () => state.settings.font ?? FONTS[0],
      (font) => state.update({ font: font as Font }),
    ),
    ...(state.effect === 'morph' ? [modeRow] : []),
  ];
  return {
    element: el('div', { className: 'setting' }, ...rows.map(({ element }) => element)),
    refresh() {
      for (const each of rows) each.refresh();
    },
  };
}
