// What the effect is shown on: the output's size, the backdrop, and how pictures are treated.
import { css } from '../art/paint.js';
import { clearNotices, el, labelled, menu, notify } from '../dom.js';
import { cutsOut } from '../pictures/cast.js';
import { NIGHT, PAPER } from '../pictures/contrast.js';
import { type Backdrop, FONTS, type Font, type Mode, readSize } from '../settings/link.js';
import type { Part } from './part.js';
import type { Session } from './session.js';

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
const MOVES = { '': 'Morph', dissolve: 'Dissolve', assemble: 'Assemble' };
const FIRST_INK = 0xff5fa8;

function row(...children: HTMLElement[]): HTMLElement {
  return el('div', { className: 'row' }, ...children);
}

function colorWell(ariaLabel: string, set: (color: number) => void): HTMLInputElement {
  const well = el('input', { type: 'color', ariaLabel });
  well.oninput = () => set(Number.parseInt(well.value.slice(1), 16));
  return well;
}

function sizeRow(session: Session): Part {
  const shape = menu(SIZES, (value) => session.resize(value ? readSize(value) : undefined));
  shape.append(el('option', { value: 'custom', hidden: true }, 'Custom'));
  const [width, height] = ['Width', 'Height'].map((ariaLabel) =>
    el('input', { type: 'text', inputMode: 'numeric', className: 'side', ariaLabel, onchange }),
  );
  function onchange(): void {
    clearNotices('size');
    const text = `${width.value.trim()}x${height.value.trim()}`;
    try {
      session.resize(readSize(text));
    } catch (error) {
      notify(`The size cannot be “${text}”. ${(error as Error).message}`, 'size');
      session.onChange?.();
    }
  }
  return {
    element: row(labelled('Size', shape), width, height),
    refresh() {
      const { size } = session.scene;
      const name = session.settings.size ? `${size.width}x${size.height}` : '';
      shape.value = name in SIZES ? name : 'custom';
      [width.value, height.value] = [`${size.width}`, `${size.height}`];
    },
  };
}

function backdropRow(session: Session): Part {
  const kind = menu(BACKDROPS, (value) => {
    const { backdrop } = session.scene;
    const color = typeof backdrop === 'number' ? backdrop : PAPER;
    session.update({ backdrop: value === 'color' ? color : ((value || undefined) as Backdrop) });
  });
  const well = colorWell('Backdrop colour', (backdrop) => session.update({ backdrop }, 'backdrop'));
  return {
    element: row(labelled('Backdrop', kind), well),
    refresh() {
      const [chosen, shown] = [session.settings.backdrop, session.scene.backdrop];
      kind.value = typeof chosen === 'number' ? 'color' : (chosen ?? '');
      well.value = css(typeof shown === 'number' ? shown : NIGHT);
      well.hidden = shown === 'clear';
    },
  };
}

function inkRow(session: Session): Part {
  const kind = menu({ '': 'As it is', color: 'Repainted' }, (value) =>
    session.update({ color: value ? FIRST_INK : undefined }),
  );
  kind.title = 'Repaints text, and art of one colour';
  const well = colorWell('Ink colour', (color) => session.update({ color }, 'color'));
  return {
    element: row(labelled('Ink', kind), well),
    refresh() {
      const { color } = session.settings;
      kind.value = color === undefined ? '' : 'color';
      well.hidden = color === undefined;
      well.value = css(color ?? FIRST_INK);
    },
  };
}

function menuRow(
  name: string,
  choices: Record<string, string>,
  get: () => string,
  set: (value: string) => void,
): Part {
  const select = menu(choices, set);
  return {
    element: row(labelled(name, select)),
    refresh() {
      select.value = get();
    },
  };
}

export function createSetting(session: Session): Part {
  const move = menuRow(
    'Move',
    MOVES,
    () => session.settings.mode ?? '',
    (mode) => session.update({ mode: (mode || undefined) as Mode }),
  );
  const rows = [
    sizeRow(session),
    backdropRow(session),
    menuRow(
      'Cut-out',
      { true: 'Plain backgrounds', false: 'None' },
      () => String(cutsOut(session.demo, session.settings)),
      (value) => session.update({ cutout: value === 'true' }),
    ),
    inkRow(session),
    menuRow(
      'Font',
      Object.fromEntries(FONTS.map((font) => [font, font])),
      () => session.settings.font ?? FONTS[0],
      (font) => session.update({ font: font as Font }),
    ),
    ...(session.effect === 'morph' ? [move] : []),
  ];
  return {
    element: el('div', { className: 'setting' }, ...rows.map(({ element }) => element)),
    refresh() {
      for (const each of rows) each.refresh();
    },
  };
}
