import { toCanvas } from '../art/paint.js';
import type { Slot } from '../demos/demo.js';
import { button, clearNotices, el, group, notify } from '../dom.js';
import { savePng } from '../exports/save.js';
import { chooseFile, forgetFile, getChosenFile } from '../pictures/chosen-files.js';
import { durationOf } from '../pictures/clip.js';
import { listenForFiles } from '../pictures/drop.js';
import { MAX_TEXT_LENGTH, TEXT_KEYS } from '../settings/link.js';
import type { StudioComponent } from './component.js';
import type { StudioState } from './state.js';

interface SlotCard extends StudioComponent {
  loadFile(file: File): Promise<void>;
}

function describeSlot(slot: Slot): string {
  const file = getChosenFile(slot);
  if (!file) return 'Built in';
  const seconds = durationOf(file.clip);
  return seconds
    ? `${file.name}, ${file.clip.frames.length} frames in ${seconds.toFixed(1)} s`
    : file.name;
}

function createCard(state: StudioState, index: number): SlotCard {
  const [slot, key] = [state.demo.slots[index], TEXT_KEYS[index]];
  const [thumbnail, name] = [el('div', { className: 'thumbnail' }), el('span')];
  const picker = el('input', { type: 'file', accept: 'image/*,video/*', hidden: true });
  const text = el('input', {
    type: 'text',
    maxLength: MAX_TEXT_LENGTH,
    placeholder: 'or type a word',
    ariaLabel: `${slot.label} text`,
    oninput: () => state.update({ [key]: text.value.toWellFormed() || undefined }, key),
  });
  const pick = button('Choose…', () => picker.click());
  const save = button(
    'Save',
    () => savePng(toCanvas(state.scene.inputs[index]), slot.file),
    'quiet',
  );
  const reset = button(
    'Reset',
    () => {
      if (!state.settings[key]) forgetFile(slot);
      state.update({ [key]: undefined });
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
  let pendingReads = 0;

  async function loadFile(file: File): Promise<void> {
    pendingReads++;
    name.textContent = 'Reading…';
    await chooseFile(slot, file)
      .then(() => state.update({ [key]: undefined }))
      .catch((error) => notify(error, 'file'));
    pendingReads--;
    state.onChange?.();
  }
  picker.onchange = () => {
    clearNotices('file');
    if (picker.files?.[0]) loadFile(picker.files[0]);
    // Clear the input, or picking the same file again would fire no change event.
    picker.value = '';
  };
  return {
    element,
    loadFile,
    refresh() {
      const [pixels, typed] = [state.scene.inputs[index], state.settings[key]];
      element.hidden = !pixels;
      if (pixels) thumbnail.replaceChildren(toCanvas(pixels));
      if (!pendingReads) name.textContent = typed ? 'Text' : describeSlot(slot);
      text.value = typed ?? '';
      reset.hidden = !typed && !getChosenFile(slot);
    },
  };
}

/**
 * Creates a card for each slot. A file that is dropped on a card goes to that card's slot, and
 * files that are dropped or pasted elsewhere fill the slots in turn.
 */
export function createPictureSlots(state: StudioState, signal: AbortSignal): StudioComponent {
  const all = state.demo.slots.map((_, index) => createCard(state, index));
  let nextSlot = 0;
  listenForFiles((files, target) => {
    clearNotices('file');
    const cards = all.filter(({ element }) => !element.hidden);
    const targetIndex = cards.findIndex(({ element }) => element.contains(target));
    const first = files.length > 1 ? 0 : targetIndex >= 0 ? targetIndex : nextSlot % cards.length;
    const used = files.slice(0, cards.length);
    for (const [i, file] of used.entries()) cards[first + i].loadFile(file);
    nextSlot = first + used.length;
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
