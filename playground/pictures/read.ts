import type { Pixels, Size } from 'blitfx';
import { loadPixels } from 'blitfx/canvas';
import { type FileType, fileTypeOf, HEAD_BYTES } from '../../src/bake/file-type.js';
import { scaleSize, scaleToFit, square } from '../../src/bake/fit.js';
import { frameAtScale } from '../../src/bake/framing.js';
import { isPixelArt } from '../../src/bake/logo/pixel-art.js';
import { visibleArea } from '../../src/bake/raster.js';
import type { Slot } from '../demos/demo.js';
import { SIDE_LIMITS } from '../settings/link.js';
import type { ChosenFile } from './chosen-file.js';
import { type Clip, createClip } from './clip.js';
import { type Footage, rasterizeFrame } from './footage.js';
import { spriteScale } from './frame-budget.js';
import { CUT_SHORT, isCompleteImage } from './is-complete.js';
import { openAnimation } from './read-animation.js';

/** Art in front of a backdrop is kept within this size, which is enough for the largest output. */
const ART_BOUNDS = square(1280);
const MAX_IMAGE_MEGABYTES = 64;
const MIME_TYPES: Record<Exclude<FileType, 'video'>, string> = {
  gif: 'image/gif',
  png: 'image/png',
  webp: 'image/webp',
  bmp: 'image/bmp',
  svg: 'image/svg+xml',
  heic: 'image/heic',
  'animated-avif': 'image/avif',
  other: '',
};

/** Returns a file's MIME type by its contents, 'video' for any video, or '' if it is unknown. */
export async function sniffType(file: File): Promise<string> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (head[0] === 0xff && head[1] === 0xd8) return 'image/jpeg';
  const type = fileTypeOf(head);
  return type === 'video' ? type : MIME_TYPES[type];
}

function boundsFor({ fillsScreen }: Slot): Size {
  return fillsScreen ? square(SIDE_LIMITS.max) : ART_BOUNDS;
}

/**
 * Decodes a file into an image element rather than a canvas, because a full-size photograph can
 * exceed the canvas size limit on iOS.
 */
async function readStill(file: File, type: string, slot: Slot): Promise<Clip> {
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([file], { type })),
  });
  await image
    .decode()
    .catch(() => {
      throw new Error(
        type
          ? `It is damaged, or this browser cannot decode ${type}.`
          : 'It is not an image or a video. Try a PNG, JPEG, WebP, GIF, SVG, MP4, MOV or WebM.',
      );
    })
    .finally(() => URL.revokeObjectURL(image.src));
  const fullSize = { width: image.naturalWidth, height: image.naturalHeight };
  const isVector = type === MIME_TYPES.svg;
  const scale = isVector
    ? scaleToFit(fullSize, ART_BOUNDS)
    : Math.min(1, scaleToFit(fullSize, boundsFor(slot)));
  return { ...createClip([await loadPixels(image, scaleSize(fullSize, scale))]), isVector };
}

/** Decodes as much of the footage as the slot keeps in memory. */
async function readFrames(footage: Footage, slot: Slot): Promise<Clip> {
  const isSprite = slot.movingFile === 'sprite';
  const scale = isSprite ? spriteScale(footage) : Math.min(1, scaleToFit(footage, boundsFor(slot)));
  const frames: Pixels[] = [];
  for await (const draw of footage.decode(0)) {
    frames.push(rasterizeFrame(footage, draw, frameAtScale(footage, scale)));
    if (!isSprite) break;
  }
  if (frames.length < (isSprite ? footage.endTimes.length : 1))
    throw new Error('It is damaged: some of its frames cannot be decoded.');
  return { ...createClip(frames, isSprite ? footage.endTimes : []), sourceScale: scale };
}

async function openFootage(file: File, type: string): Promise<Footage | undefined> {
  if (type === 'video') return (await import('./read-video.js')).openVideo(file);
  if (file.size > MAX_IMAGE_MEGABYTES * 2 ** 20)
    throw new Error(`It is over ${MAX_IMAGE_MEGABYTES} MB.`);
  if (!isCompleteImage(await file.arrayBuffer(), type)) throw new Error(CUT_SHORT);
  return /gif|png|webp|avif/.test(type) ? openAnimation(file, type) : undefined;
}

async function read(file: File, slot: Slot): Promise<ChosenFile> {
  const type = await sniffType(file).catch(() => {
    throw new Error('It is a folder, or the browser may not open it.');
  });
  if (file.size === 0) throw new Error('It is empty.');
  const footage = await openFootage(file, type);
  const clip = await (footage ? readFrames(footage, slot) : readStill(file, type, slot));
  // Footage may well start with an empty frame.
  const mayShowLater = footage && slot.movingFile === 'footage';
  if (!mayShowLater && !clip.frames.some(visibleArea))
    throw new Error(`Every pixel of ${footage ? 'its first frame' : 'it'} is transparent.`);
  clip.isPixelArt = type !== 'video' && !clip.isVector && isPixelArt(clip.frames[0]);
  const isMoving = footage && footage.endTimes.length > 1;
  return { name: file.name, clip, footage: isMoving ? footage : undefined };
}

/** Reads a visitor's file for a slot. Any error names the file and the cause. */
export function readPicture(file: File, slot: Slot): Promise<ChosenFile> {
  return read(file, slot).catch((cause) => {
    throw new Error(`“${file.name}” could not be used. ${cause.message}`, { cause });
  });
}
