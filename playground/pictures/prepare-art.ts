// Turns the visitor's files and text into the clips that a scene draws. It cuts out plain
// backgrounds, recolours and trims the art, and picks a backdrop on which the art is visible.
// The rules are those of a bake, so that a logo gets the same treatment on the command line.

import { BAR_COLOR } from '../../src/bake/framing.js';
import {
  contrastingTextColor,
  NEAR_BLACK,
  pickBackgroundColor,
  SLATE_GREY,
} from '../../src/bake/logo/background.js';
import {
  findSharedBackdrop,
  type PreparedArt,
  removeBackdrop,
  repaint,
} from '../../src/bake/logo/prepare.js';
import { isOpaque } from '../../src/bake/raster.js';
import type { Demo, Flags, SceneSetup, Slot } from '../demos/demo.js';
import { type Settings, TEXT_KEYS } from '../settings/link.js';
import { hexColor } from '../settings/options.js';
import type { ChosenFile } from './chosen-file.js';
import { type Clip, mapFrames, trimClip } from './clip.js';
import type { Footage } from './footage.js';
import { drawText } from './text.js';

/** The backdrops for an effect that adds light, which would not show on off-white. */
const DARK_BACKDROPS = [NEAR_BLACK, SLATE_GREY, 0xa3abc0];

interface Art extends PreparedArt {
  clip: Clip;
  footage?: Footage;
  /** The flags with which a command prepares the file in the same way. */
  flags?: Flags;
}

const artCache = new Map<Slot, { inputs: unknown[]; art: Art | undefined }>();

/**
 * Caches each slot's latest art, because dragging a slider builds many scenes from the same art.
 */
function cachedArt(slot: Slot, inputs: unknown[], create: () => Art | undefined): Art | undefined {
  const last = artCache.get(slot);
  if (last && inputs.every((input, i) => input === last.inputs[i])) return last.art;
  const art = create();
  artCache.set(slot, { inputs, art });
  return art;
}

/** Whether a file is the whole scene, rather than a shape in front of a backdrop. */
function isWholeScene(slot: Slot, file?: ChosenFile): boolean {
  return !!slot.fillsScreen || (slot.movingFile === 'footage' && !!file?.footage);
}

function prepareFileArt(file: ChosenFile, slot: Slot, { cutout, holes, color }: Settings): Art {
  const { clip: original } = file;
  const [first] = original.frames;
  const { isVector = false, isPixelArt } = original;
  const cut = removeBackdrop(first, { cutout: cutout ? 'auto' : 'none', holes, isVector });
  const painted = color === undefined ? undefined : repaint(cut, color);
  const art = painted ?? cut;
  const { edit, preview } = art;
  const edited = edit
    ? mapFrames(original, (frame) => (frame === first ? preview : edit(frame)))
    : original;
  const cropped = trimClip(edited);
  const footage = file.footage && { ...file.footage, isPixelArt };
  // If the cut-out removed everything, as it can with very pale art, use the original picture.
  if (!cropped) return { clip: original, preview: first, footage, flags: { cutout: 'none' } };
  return {
    ...art,
    clip: isWholeScene(slot, file) ? edited : cropped,
    footage: footage && { ...footage, edit },
    flags: {
      ...(cutout ? { cutout: 'auto', holes } : { cutout: 'none' }),
      color: painted && hexColor(color as number),
    },
  };
}

function chooseBackdrop(demo: Demo, artworks: Art[], { color, files }: Settings): number {
  const previews = artworks.map(({ preview }) => preview);
  if (isWholeScene(demo.slots[0], files?.[0]) && previews.some(isOpaque)) return BAR_COLOR;
  return demo.needsDarkBackdrop
    ? pickBackgroundColor(previews, DARK_BACKDROPS)
    : (findSharedBackdrop(artworks, color) ?? pickBackgroundColor(previews));
}

export function isCutoutOn(demo: Demo, { cutout, files }: Settings): boolean {
  return cutout ?? !isWholeScene(demo.slots[0], files?.[0]);
}

/** Returns the file that a slot shows. Typed text takes the place of a file. */
export function shownFile(settings: Settings, slotIndex: number): ChosenFile | undefined {
  return settings[TEXT_KEYS[slotIndex]] ? undefined : settings.files?.[slotIndex];
}

export function activeSlots(demo: Demo, { mode }: Settings): readonly Slot[] {
  return mode ? demo.slots.slice(0, 1) : demo.slots;
}

export function prepareSetup(demo: Demo, settings: Settings): SceneSetup {
  const { color, holes, font = 'sans-serif' } = settings;
  const slots = activeSlots(demo, settings);
  const cutout = isCutoutOn(demo, settings);
  const prepareArt = (slot: Slot, i: number, textColor?: number): Art | undefined => {
    const [text, file] = [settings[TEXT_KEYS[i]], settings.files?.[i]];
    if (!text) {
      return (
        file &&
        cachedArt(slot, [file, cutout, holes, color], () =>
          prepareFileArt(file, slot, { ...settings, cutout }),
        )
      );
    }
    if (textColor === undefined) return undefined;
    return cachedArt(slot, [text, font, textColor], () => {
      const clip = trimClip(drawText(text, font, textColor));
      return clip && { clip, preview: clip.frames[0] };
    });
  };
  // Text with no chosen colour gets one that suits the backdrop, so that text is left out when the
  // backdrop is picked.
  const fixedColorArt = slots.flatMap((slot, i) => prepareArt(slot, i, color) ?? []);
  const hasOwnArt = slots.some((_, i) => settings[TEXT_KEYS[i]] || settings.files?.[i]);
  // The scenery is only for the built-in art, because no command or code could reproduce it.
  const backdrop =
    settings.backdrop ?? (hasOwnArt ? chooseBackdrop(demo, fixedColorArt, settings) : 'scene');
  const textColor =
    color ?? contrastingTextColor(typeof backdrop === 'number' ? backdrop : NEAR_BLACK);
  const artworks = slots.map((slot, i) => prepareArt(slot, i, textColor));
  const { size, mode, format, fit, key, threshold } = settings;
  return {
    ...{ size, mode, format, fit, key, threshold, backdrop },
    clips: artworks.map((art) => art?.clip),
    footage: artworks[0]?.footage,
    fileFlags: artworks[0]?.flags,
    isText: !!settings.text,
  };
}
