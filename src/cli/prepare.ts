// Readies inputs as a designer would in an editor: cuts out their backdrops, and gives them their colours.
import type { Pixels } from '../index.js';
import type { TimedFrame } from '../node/index.js';
import type { Input } from './art-source.js';
import { contrastingInk, showsWell, standsOut, suitedColor, wantsClear } from './canvas.js';
import type { Flags } from './flags/common.js';
import { firstFrame } from './input.js';
import { findBackdrop } from './logo/backdrop.js';
import { distance, rgbOf } from './logo/color.js';
import { cutOut } from './logo/cutout.js';
import { repainter } from './logo/repaint.js';
import { square } from './size.js';

/** The size at which vector art is looked at. */
const PREVIEW = square(512);
/** Backdrops within so many levels are one colour, as saved by two programs. */
const SAME_BACKDROP = 16;

interface Piece {
  input: Input;
  /** Its first frame. */
  look: Pixels;
  /** The colour that it was cut from, and so made to be seen on. */
  backdrop?: number;
}

function edited({ input, look }: Piece, edit: (pixels: Pixels) => Pixels): Piece {
  const first = edit(look);
  const frames: Input['frames'] = async function* (size): AsyncIterable<TimedFrame> {
    if (input.kind === 'still') yield { pixels: first };
    else
      for await (const frame of input.frames(size)) yield { ...frame, pixels: edit(frame.pixels) };
  };
  return { input: { ...input, frames }, look: first };
}

function isClear({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] > 0) return false;
  return true;
}

function withoutBackdrop(piece: Piece, cutout: NonNullable<Flags['cutout']>): Piece {
  const backdrop = cutout === 'auto' ? findBackdrop(piece.look) : cutout;
  if (backdrop === undefined || backdrop === 'none') return piece;
  const cut = edited(piece, (pixels) => cutOut(pixels, backdrop));
  if (piece.input.frameCount === 1 && isClear(cut.look) && !isClear(piece.look))
    throw new Error(
      `${piece.input.path}: --cutout leaves nothing of it, as it is all that colour.`,
    );
  return { ...cut, backdrop };
}

function repainted(piece: Piece, color: number): Piece | undefined {
  const paint = repainter(piece.look, color, piece.backdrop);
  return paint && edited(piece, paint);
}

/** The first colour that was cut out, unless it would hide other art, or the paint. */
function sharedBackdrop(
  pieces: readonly Piece[],
  candidates: readonly Piece[],
  paint?: number,
): number | undefined {
  const suits = (color: number, { backdrop, look }: Piece): boolean =>
    (backdrop !== undefined && distance(rgbOf(backdrop), rgbOf(color)) <= SAME_BACKDROP) ||
    showsWell(look, color);
  return candidates
    .flatMap(({ backdrop }) => backdrop ?? [])
    .filter((color) => paint === undefined || standsOut(paint, color))
    .find((color) => pieces.every((piece) => suits(color, piece)));
}

function recolored(pieces: readonly Piece[], color: number, hasText: boolean): Piece[] {
  const painted = pieces.map((piece) => repainted(piece, color));
  if (!hasText && !painted.some(Boolean)) {
    const names = pieces.map(({ input }) => input.path).join(', ');
    throw new Error(
      `${names}: --color repaints text and art of one colour, and there is none here. Leave it out, and pick a --background that suits the art.`,
    );
  }
  return pieces.map((piece, i) => painted[i] ?? piece);
}

/** Gives the inputs as they are to be drawn, and the flags with the background that they bring. */
export async function prepareArt<Given extends Flags>(
  inputs: readonly Input[],
  flags: Given,
): Promise<{ inputs: readonly Input[]; flags: Given }> {
  const { cutout = 'none', color, font } = flags;
  const hasText = inputs.some(({ inkedIn }) => inkedIn);
  if (font !== undefined && !hasText) throw new Error('--font needs an input such as text:Hello.');
  if (cutout === 'none' && color === undefined && !hasText) return { inputs, flags };
  const cut: Piece[] = [];
  for (const input of inputs.filter(({ inkedIn }) => !inkedIn))
    cut.push(withoutBackdrop({ input, look: await firstFrame(input, PREVIEW) }, cutout));
  const pictures = color === undefined ? cut : recolored(cut, color, hasText);
  const backdrop = sharedBackdrop(pictures, cut, color);
  const background = flags.background ?? (wantsClear(flags) ? undefined : backdrop);
  const behind =
    typeof background === 'number'
      ? background
      : (backdrop ?? suitedColor(pictures.map(({ look }) => look)));
  const ink = color ?? contrastingInk(behind);
  const remaining = pictures.map(({ input }) => input);
  return {
    inputs: inputs.map((input) => input.inkedIn?.(ink) ?? (remaining.shift() as Input)),
    flags: { ...flags, background },
  };
}
