import type { Pixels } from 'blitfx';
import { toCanvas } from '../art/paint.js';
import type { Slot } from '../demos/demo.js';
import { button, el, group, notify } from '../dom.js';
import { readPicture } from './read-picture.js';
import { savePng } from './save.js';

/** The visitor's pictures, kept while they look at other pages, and nowhere but in memory. */
const chosen = new Map<Slot, { name: string; pixels: Pixels }>();
/** The file last given to each slot, so that a slow one cannot overtake a later one. */
const awaited = new Map<Slot, File>();

export function picturesIn(slots: readonly Slot[]): (Pixels | undefined)[] {
  return slots.map((slot) => chosen.get(slot)?.pixels);
}

export async function choosePicture(slot: Slot, file: File): Promise<void> {
  awaited.set(slot, file);
  const pixels = await readPicture(file, slot);
  if (awaited.get(slot) === file) chosen.set(slot, { name: file.name, pixels });
}

/** Hands over the files that are dropped or pasted anywhere on the page. */
export function listenForFiles(
  take: (files: File[], target: Node) => void,
  signal: AbortSignal,
): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn);
  const onDragOver = (event: DragEvent): void => {
    event.preventDefault();
    highlight(true);
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    highlight(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) take(files, event.target as Node);
    else notify('That was a link or text, not a file. Save the image first, or copy and paste it.');
  };
  const onPaste = (event: ClipboardEvent): void => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    take(files, event.target as Node);
  };
  addEventListener('dragover', onDragOver, { signal });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? highlight(false), {
    signal,
  });
  addEventListener('drop', onDrop, { signal });
  addEventListener('paste', onPaste, { signal });
}

interface Card {
  element: HTMLElement;
  take(file: File): Promise<void>;
}

function createCard(slot: Slot, onChange: () => void): Card {
  const [thumbnail, name] = [el('div', { className: 'thumbnail' }), el('span')];
  const picker = el('input', { type: 'file', accept: 'image/*', hidden: true });
  const pick = button('Choose…', () => picker.click());
  const pixels = (): Pixels => chosen.get(slot)?.pixels ?? slot.builtIn();
  const save = button('Save', () => savePng(toCanvas(pixels()), slot.file), 'quiet');
  const reset = button(
    'Reset',
    () => {
      chosen.delete(slot);
      show();
      onChange();
      pick.focus();
    },
    'quiet',
  );
  save.title = `Save it at this size as ${slot.file}, which the code loads`;
  function show(): void {
    thumbnail.replaceChildren(toCanvas(pixels()));
    name.textContent = chosen.get(slot)?.name ?? 'Built in';
    reset.hidden = !chosen.has(slot);
  }
  async function take(file: File): Promise<void> {
    await choosePicture(slot, file).catch(notify);
    show();
    onChange();
  }
  picker.onchange = () => {
    if (picker.files?.[0]) take(picker.files[0]);
    // Or picking the same file again would not count as a change.
    picker.value = '';
  };
  show();
  const caption = el('p', {}, el('b', {}, slot.label), name);
  return {
    element: group(
      'slot',
      slot.label,
      thumbnail,
      caption,
      el('div', {}, pick, save, reset),
      picker,
    ),
    take,
  };
}

/** Loose files fill the slots in turn. One that is dropped on a slot goes there. */
export function createPictures(
  slots: readonly Slot[],
  onChange: () => void,
  signal: AbortSignal,
): HTMLElement {
  const cards = slots.map((slot) => createCard(slot, onChange));
  let next = 0;
  listenForFiles((files, target) => {
    const aimed = cards.findIndex(({ element }) => element.contains(target));
    const first = files.length > 1 ? 0 : aimed >= 0 ? aimed : next;
    const used = files.slice(0, cards.length);
    for (const [i, file] of used.entries()) cards[first + i].take(file);
    next = (first + used.length) % cards.length;
    if (files.length > used.length)
      notify(`This effect has room for ${cards.length} of those ${files.length} files.`);
  }, signal);
  return el('div', { className: 'slots' }, ...cards.map(({ element }) => element));
}
