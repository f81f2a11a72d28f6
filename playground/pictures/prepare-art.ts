// Turns the visitor's files and text into the clips that a scene draws. It cuts out plain
// backgrounds, recolours and trims the art, and picks a backdrop on which the art is visible.
// The rules are those of a bake, so that a logo gets the same treatment on the command line.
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
import type { Demo, SceneSetup, Slot } from '../demos/demo.js';
import { type Backdrop, type Settings, TEXT_KEYS } from '../settings/link.js';
import { getChosenFile } from './chosen-files.js';
import { type Clip, mapFrames, trimClip } from './clip.js';
import { drawText } from './text.js';

/** The backdrops for an effect that adds light, which would not show on off-white. */
const DARK_BACKDROPS = [NEAR_BLACK, SLATE_GREY, 0xa3abc0];

interface Art extends PreparedArt {
  clip: Clip;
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

function prepareFileArt(original: Clip, slot: Slot, { cutout, holes, color }: Settings): Art {
  const [first] = original.frames;
  const { isVector = false } = original;
  const cut = removeBackdrop(first, { cutout: cutout ? 'auto' : 'none', holes, isVector });
  const art = (color !== undefined && repaint(cut, color)) || cut;
  const { edit, preview } = art;
  const edited = edit
    ? mapFrames(original, (frame) => (frame === first ? preview : edit(frame)))
    : original;
  const cropped = trimClip(edited);
  // If the cut-out removed everything, as it can with very pale art, use the original picture.
  if (!cropped) return { clip: original, preview: first };
  return { ...art, clip: slot.fillsScreen ? edited : cropped };
}

function chooseBackdrop(demo: Demo, artworks: Art[], paint?: number): Backdrop {
  const previews = artworks.map(({ preview }) => preview);
  const color = demo.needsDarkBackdrop
    ? pickBackgroundColor(previews, DARK_BACKDROPS)
    : (findSharedBackdrop(artworks, paint) ?? pickBackgroundColor(previews));
  // The night scenery takes the place of a bake's near black.
  return color === NEAR_BLACK ? 'scene' : color;
}

export function isCutoutOn(demo: Demo, { cutout }: Settings): boolean {
  return cutout ?? !demo.slots[0].fillsScreen;
}

export function activeSlots(demo: Demo, { mode }: Settings): readonly Slot[] {
  return mode ? demo.slots.slice(0, 1) : demo.slots;
}

export function prepareSetup(demo: Demo, settings: Settings): SceneSetup {
  const { color, holes, font = 'sans-serif', size, mode } = settings;
  const slots = activeSlots(demo, settings);
  const cutout = isCutoutOn(demo, settings);
  const prepareArt = (slot: Slot, i: number, textColor?: number): Art | undefined => {
    const [text, file] = [settings[TEXT_KEYS[i]], getChosenFile(slot)?.clip];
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
  const backdrop = settings.backdrop ?? chooseBackdrop(demo, fixedColorArt, color);
  const textColor =
    color ?? contrastingTextColor(typeof backdrop === 'number' ? backdrop : NEAR_BLACK);
  const clips = slots.map((slot, i) => prepareArt(slot, i, textColor)?.clip);
  return { size, mode, backdrop, clips, isText: !!settings.text };
}
