import { toCanvas } from '../art/paint.js';
import type { Slot } from '../demos/demo.js';
import { button, clearNotices, el, group, notify } from '../dom.js';
import { savePng } from '../exports/save.js';
import { chooseFile, fileIn, forgetFile } from '../pictures/chosen.js';
import { lengthOf } from '../pictures/clip.js';
import { listenForFiles } from '../pictures/drop.js';
import { LONGEST_TEXT, TEXT_KEYS } from '../settings/link.js';
import type { Part } from './part.js';
import type { Session } from './session.js';

interface Card extends Part {
  take(file: File): Promise<void>;
}

function describe(slot: Slot): string {
  const file = fileIn(slot);
  if (!file) return 'Built in';
  const seconds = lengthOf(file.clip);
  return seconds
    ? `${file.name}, ${file.clip.frames.length} frames in ${seconds.toFixed(1)} s`
    : file.name;
}

function createCard(session: Session, index: number): Card {
  const [slot, key] = [session.demo.slots[index], TEXT_KEYS[index]];
  const [thumbnail, name] = [el('div', { className: 'thumbnail' }), el('span')];
  const picker = el('input', { type: 'file', accept: 'image/*,video/*', hidden: true });
  const text = el('input', {
    type: 'text',
    maxLength: LONGEST_TEXT,
    placeholder: 'or type a word',
    ariaLabel: `${slot.label} text`,
    oninput: () => session.update({ [key]: text.value.toWellFormed() || undefined }, key),
  });
  const pick = button('Choose…', () => picker.click());
  const save = button(
    'Save',
    () => savePng(toCanvas(session.scene.inputs[index]), slot.file),
    'quiet',
  );
  const reset = button(
    'Reset',
    () => {
      if (!session.settings[key]) forgetFile(slot);
      session.update({ [key]: undefined });
      pick.focus();
    },
    'quiet',
  );
  save.title = `Save it as ${slot.file}, which the code loads`;
  const caption = el('p', {}, el('b', {}, slot.label), name);
  const element = group(
    'slot',
    slot.label,
    thumbnail,
    caption,
    save,
    reset,
    el('div', {}, pick, text),
    picker,
  );
  let reading = 0;

  async function take(file: File): Promise<void> {
    reading++;
    name.textContent = 'Reading…';
    await chooseFile(slot, file)
      .then(() => session.update({ [key]: undefined }))
      .catch((error) => notify(error, 'file'));
    reading--;
    session.onChange?.();
  }
  picker.onchange = () => {
    clearNotices('file');
    if (picker.files?.[0]) take(picker.files[0]);
    // Or picking the same file again would not count as a change.
    picker.value = '';
  };
  return {
    element,
    take,
    refresh() {
      const [pixels, typed] = [session.scene.inputs[index], session.settings[key]];
      element.hidden = !pixels;
      if (pixels) thumbnail.replaceChildren(toCanvas(pixels));
      if (!reading) name.textContent = typed ? 'Text' : describe(slot);
      text.value = typed ?? '';
      reset.hidden = !typed && !fileIn(slot);
    },
  };
}

/** Loose files fill the slots in turn. One that is dropped on a slot goes there. */
export function createPictures(session: Session, signal: AbortSignal): Part {
  const all = session.demo.slots.map((_, index) => createCard(session, index));
  let next = 0;
  listenForFiles((files, target) => {
    clearNotices('file');
    const cards = all.filter(({ element }) => !element.hidden);
    const aimed = cards.findIndex(({ element }) => element.contains(target));
    const first = files.length > 1 ? 0 : aimed >= 0 ? aimed : next % cards.length;
    const used = files.slice(0, cards.length);
    for (const [i, file] of used.entries()) cards[first + i].take(file);
    next = first + used.length;
    if (files.length > used.length)
      notify(`This effect has room for ${cards.length} of those ${files.length} files.`, 'file');
  }, signal);
  return {
    element: el('div', { className: 'slots' }, ...all.map(({ element }) => element)),
    refresh() {
      for (const card of all) card.refresh();
    },
  };
}
