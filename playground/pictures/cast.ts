// From the visitor's files and words to what a scene draws.
// biome-ignore-start lint/style/noRestrictedImports: a logo must be treated as the command line treats it, and these pure functions are not public
import { findBackdrop } from '../../src/cli/logo/backdrop.js';
import { cutOut } from '../../src/cli/logo/cutout.js';
import { repainter } from '../../src/cli/logo/repaint.js';
// biome-ignore-end lint/style/noRestrictedImports: as above
import type { Demo, Slot, Staging } from '../demos/demo.js';
import { type Settings, TEXT_KEYS } from '../settings/link.js';
import { fileIn } from './chosen.js';
import { type Clip, mapFrames, trimmed } from './clip.js';
import { backdropFor, isLight, MIST, NIGHT, PAPER, SLATE } from './contrast.js';
import { drawText } from './text.js';

const INK = { dark: 0x16122b, light: 0xffffff };

interface Art {
  clip: Clip;
  /** The colour that was cut out from around it. */
  cutFrom?: number;
}

const latest = new Map<Slot, { inputs: unknown[]; art: Art | undefined }>();

/** A slider makes many scenes of the same art. */
function remembered(slot: Slot, inputs: unknown[], make: () => Art | undefined): Art | undefined {
  const last = latest.get(slot);
  if (last && inputs.every((input, i) => input === last.inputs[i])) return last.art;
  const art = make();
  latest.set(slot, { inputs, art });
  return art;
}

function fromFile(whole: Clip, slot: Slot, cuts: boolean, color?: number): Art {
  const cutFrom = cuts ? findBackdrop(whole.frames[0]) : undefined;
  const cut = cutFrom === undefined ? whole : mapFrames(whole, (frame) => cutOut(frame, cutFrom));
  const repaint = color === undefined ? undefined : repainter(cut.frames[0], color, cutFrom);
  const painted = repaint ? mapFrames(cut, repaint) : cut;
  const tight = trimmed(painted);
  // Art so pale that it went with its backdrop is better left whole.
  if (!tight) return { clip: whole };
  return { clip: slot.fillsScreen ? painted : tight, cutFrom };
}

export function cutsOut(demo: Demo, { cutout }: Settings): boolean {
  return cutout ?? !demo.slots[0].fillsScreen;
}

export function slotsOf(demo: Demo, { mode }: Settings): readonly Slot[] {
  return mode ? demo.slots.slice(0, 1) : demo.slots;
}

export function stagingOf(demo: Demo, settings: Settings): Staging {
  const { color, font = 'sans-serif', size, mode } = settings;
  const slots = slotsOf(demo, settings);
  const cuts = cutsOut(demo, settings);
  const artIn = (slot: Slot, i: number, ink?: number): Art | undefined => {
    const [text, file] = [settings[TEXT_KEYS[i]], fileIn(slot)?.clip];
    if (!text) {
      return file && remembered(slot, [file, cuts, color], () => fromFile(file, slot, cuts, color));
    }
    if (ink === undefined) return undefined;
    return remembered(slot, [text, font, ink], () => {
      const clip = trimmed(drawText(text, font, ink));
      return clip && { clip };
    });
  };
  // Text with no colour of its own suits itself to the backdrop, so it has no say in it.
  const deciding = slots.flatMap((slot, i) => artIn(slot, i, color) ?? []);
  const colors = demo.isMadeOfLight
    ? [NIGHT, SLATE, MIST]
    : [...deciding.flatMap(({ cutFrom }) => cutFrom ?? []), NIGHT, PAPER, SLATE];
  const shapes = deciding.map(({ clip }) => clip.frames[0]);
  const best = backdropFor(shapes, colors);
  const backdrop = settings.backdrop ?? (best === NIGHT ? 'scene' : best);
  const ink = color ?? (typeof backdrop === 'number' && isLight(backdrop) ? INK.dark : INK.light);
  const clips = slots.map((slot, i) => artIn(slot, i, ink)?.clip);
  return { size, mode, backdrop, clips, isText: !!settings.text };
}
