import type { Pixels } from 'blitfx';
import { formatSize } from '../../src/bake/raster.js';
import { toCanvas } from '../art/paint.js';
import type { Slot } from '../demos/demo.js';
import { button, clearNotices, el, group, notify, singleClickButton } from '../dom.js';
import { savePng } from '../exports/save.js';
import type { ChosenFile } from '../pictures/chosen-file.js';
import { listenForFiles } from '../pictures/drop.js';
import { readPicture } from '../pictures/read.js';
import { MAX_TEXT_LENGTH, TEXT_KEYS } from '../settings/link.js';
import type { StudioComponent } from './component.js';
import type { StudioState } from './state.js';

/** The extensions are for the systems that know no type for such a file. */
const ACCEPTED_FILES = 'image/*,video/*,.mov,.m4v,.mkv,.apng,.avif,.webp';

interface SlotCard extends StudioComponent {
  loadFile(file: File): Promise<void>;
}

function describeFile({ movingFile }: Slot, file?: ChosenFile): string {
  if (!file?.footage) return file?.name ?? 'Built in';
  if (movingFile === 'still') return `${file.name}, its first frame`;
  const seconds = file.footage.endTimes.at(-1)?.toFixed(1);
  return `${file.name}, ${formatSize(file.footage)}, ${seconds} s`;
}

function createCard(state: StudioState, index: number): SlotCard {
  const [slot, key] = [state.demo.slots[index], TEXT_KEYS[index]];
  const [thumbnail, name] = [el('div', { className: 'thumbnail' }), el('span')];
  const picker = el('input', { type: 'file', accept: ACCEPTED_FILES, hidden: true });
  const text = el('input', {
    type: 'text',
    maxLength: MAX_TEXT_LENGTH,
    placeholder: 'or type a word',
    ariaLabel: `${slot.label} text`,
    oninput: () => state.update({ [key]: text.value.toWellFormed() || undefined }, key),
  });
  const pick = button('Choose…', () => picker.click());
  const save = singleClickButton(
    'Save',
    () => savePng(toCanvas(state.scene.inputs[index]), slot.file),
    'quiet',
  );
  const reset = button(
    'Reset',
    () => {
      latestFile = undefined;
      if (state.settings[key]) state.update({ [key]: undefined });
      else state.history.recordFile(index, undefined);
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
  let thumbnailPixels: Pixels | undefined;
  /** A slow read must not overwrite a later choice. */
  let latestFile: File | undefined;

  async function loadFile(file: File): Promise<void> {
    pendingReads++;
    name.textContent = 'Reading…';
    latestFile = file;
    await readPicture(file, slot)
      .then((chosen) => latestFile === file && state.history.recordFile(index, chosen))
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
      const file = state.settings.files?.[index];
      element.hidden = !pixels;
      const shown = !typed && file?.footage ? file.clip.frames[0] : pixels;
      if (shown && shown !== thumbnailPixels) thumbnail.replaceChildren(toCanvas(shown));
      thumbnailPixels = shown;
      if (!pendingReads) name.textContent = typed ? 'Text' : describeFile(slot, file);
      text.value = typed ?? '';
      reset.hidden = !typed && !file;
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
