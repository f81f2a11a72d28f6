// Turns the visitor's files and text into the clips that a scene draws. It cuts out plain
// backgrounds, recolours and trims the art, and picks a backdrop on which the art is visible.
// It uses the command line's own functions, so that a logo gets the same treatment in both.
import { findBackdrop } from '../../src/bake/logo/backdrop.js';
import { cutOut } from '../../src/bake/logo/cutout.js';
import { createRepaintFunction } from '../../src/bake/logo/repaint.js';
import type { Demo, SceneSetup, Slot } from '../demos/demo.js';
import { type Settings, TEXT_KEYS } from '../settings/link.js';
import { getChosenFile } from './chosen-files.js';
import { type Clip, mapFrames, trimClip } from './clip.js';
import {
  isLight,
  LIGHT_GREY,
  NIGHT_BLUE,
  OFF_WHITE,
  pickBackdrop,
  SLATE_GREY,
} from './contrast.js';
import { drawText } from './text.js';

const TEXT_COLORS = { dark: 0x16122b, light: 0xffffff };

interface Art {
  clip: Clip;
  /** The background colour that was removed from around the art, if any. */
  removedColor?: number;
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

function prepareFileArt(original: Clip, slot: Slot, shouldCutOut: boolean, color?: number): Art {
  const removedColor = shouldCutOut ? findBackdrop(original.frames[0]) : undefined;
  const cut =
    removedColor === undefined
      ? original
      : mapFrames(original, (frame) => cutOut(frame, removedColor));
  const repaint =
    color === undefined ? undefined : createRepaintFunction(cut.frames[0], color, removedColor);
  const painted = repaint ? mapFrames(cut, repaint) : cut;
  const cropped = trimClip(painted);
  // If the cut-out removed everything, as it can with very pale art, use the original picture.
  if (!cropped) return { clip: original };
  return { clip: slot.fillsScreen ? painted : cropped, removedColor };
}

export function isCutoutOn(demo: Demo, { cutout }: Settings): boolean {
  return cutout ?? !demo.slots[0].fillsScreen;
}

export function activeSlots(demo: Demo, { mode }: Settings): readonly Slot[] {
  return mode ? demo.slots.slice(0, 1) : demo.slots;
}

export function prepareSetup(demo: Demo, settings: Settings): SceneSetup {
  const { color, font = 'sans-serif', size, mode } = settings;
  const slots = activeSlots(demo, settings);
  const shouldCutOut = isCutoutOn(demo, settings);
  const prepareArt = (slot: Slot, i: number, textColor?: number): Art | undefined => {
    const [text, file] = [settings[TEXT_KEYS[i]], getChosenFile(slot)?.clip];
    if (!text) {
      return (
        file &&
        cachedArt(slot, [file, shouldCutOut, color], () =>
          prepareFileArt(file, slot, shouldCutOut, color),
        )
      );
    }
    if (textColor === undefined) return undefined;
    return cachedArt(slot, [text, font, textColor], () => {
      const clip = trimClip(drawText(text, font, textColor));
      return clip && { clip };
    });
  };
  // Text with no chosen colour gets one that suits the backdrop, so that text is left out when the
  // backdrop is picked.
  const fixedColorArt = slots.flatMap((slot, i) => prepareArt(slot, i, color) ?? []);
  const colors = demo.needsDarkBackdrop
    ? [NIGHT_BLUE, SLATE_GREY, LIGHT_GREY]
    : [
        ...fixedColorArt.flatMap(({ removedColor }) => removedColor ?? []),
        NIGHT_BLUE,
        OFF_WHITE,
        SLATE_GREY,
      ];
  const shapes = fixedColorArt.map(({ clip }) => clip.frames[0]);
  const best = pickBackdrop(shapes, colors);
  const backdrop = settings.backdrop ?? (best === NIGHT_BLUE ? 'scene' : best);
  const textColor =
    color ??
    (typeof backdrop === 'number' && isLight(backdrop) ? TEXT_COLORS.dark : TEXT_COLORS.light);
  const clips = slots.map((slot, i) => prepareArt(slot, i, textColor)?.clip);
  return { size, mode, backdrop, clips, isText: !!settings.text };
}
