// What the CRT demo shows. A still is centred on a small picture of the output's shape, which the
// CRT enlarges. Footage is framed as the command line frames it, and decoded as it plays.
import type { Pixels, Size } from 'blitfx';
import { centredCorner, coverCrop, scaleSize, scaleToFit } from '../../src/bake/fit.js';
import {
  CRT_STILL_SECONDS,
  CRT_TARGET_SIZE,
  crtSourceSize,
  defaultCrtScale,
  frameWithin,
} from '../../src/bake/framing.js';
import { isOpaque, isSameSize } from '../../src/bake/raster.js';
import { frameIndexAt, timingOf, wholeCycles } from '../../src/bake/timing.js';
import { titleScreen } from '../art/backdrops.js';
import { RIPPLE_SECONDS } from '../art/landscape.js';
import { cssColor, rasterize, toCanvas } from '../art/paint.js';
import { type Clip, fitClip } from '../pictures/clip.js';
import { type Footage, planPlayback } from '../pictures/footage.js';
import { FrameReader, sharedReader } from '../pictures/frame-reader.js';
import { fpsOf, type Scene, type SceneSetup, type SceneView } from './demo.js';
import { automaticVideoSize, chooseFit, plainColorOf } from './layout.js';

export interface CrtSource
  extends Pick<Scene, 'size' | 'seconds' | 'fps' | 'footage' | 'posterTime' | 'bake'> {
  screenSize: Size;
  /** The picture that the code snippets load. All the pictures have its size. */
  firstPicture: Pixels;
  /** Whether the screen's own motion should repeat exactly with the loop. */
  isLooped: boolean;
  /** `at` returns the picture to show at a time, and the time at which to draw the screen. */
  open(): Pick<SceneView, 'seek'> & { at(seconds: number): [picture: Pixels, seconds: number] };
}

const POSTER_TIME = 1.95;
/** The size of the built-in title screen, and of the picture on which typed text is centred. */
const TITLE_SIZE = { width: 320, height: 180 };
const TITLE_ZOOM = 4;
const TEXT_BOUNDS = scaleSize(TITLE_SIZE, 0.8);
const MAX_PICTURE_SIDE = 4096;

/** Draws art in the middle of a new picture, which crops it if it is larger. */
function centreOn(picture: Size, { backdrop }: SceneSetup, art: Pixels, size: Size = art): Pixels {
  const [color, { x, y }] = [plainColorOf(backdrop), centredCorner(size, picture)];
  return rasterize(picture.width, picture.height, (context) => {
    context.fillStyle = color === undefined ? 'transparent' : cssColor(color);
    context.fillRect(0, 0, picture.width, picture.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(toCanvas(art), x, y, size.width, size.height);
  });
}

let lastCentred: { art: Pixels; key: string; picture: Pixels } | undefined;

/** Caches the latest result, because dragging a slider builds many scenes from one photograph. */
function cachedCentreOn(picture: Size, setup: SceneSetup, art: Pixels, size: Size): Pixels {
  const key = JSON.stringify([picture, setup.backdrop, size]);
  if (lastCentred?.art !== art || lastCentred.key !== key)
    lastCentred = { art, key, picture: centreOn(picture, setup, art, size) };
  return lastCentred.picture;
}

/** A GIF stays within the CRT's target size, because noise and scanlines make it very large. */
function automaticImageSize(image: Size, { format }: SceneSetup): Size {
  const limit = format === 'gif' ? scaleToFit(image, CRT_TARGET_SIZE) : Number.POSITIVE_INFINITY;
  return scaleSize(image, Math.min(limit, defaultCrtScale(image, format === 'gif')));
}

function imageSeconds({ format }: SceneSetup): number {
  return format === 'gif' ? CRT_STILL_SECONDS : RIPPLE_SECONDS;
}

/** Without a `clip`, this shows the built-in title screen. */
function stillSource(setup: SceneSetup, clip?: Clip): CrtSource {
  const frame = clip && !setup.isText ? clip : TITLE_SIZE;
  const size =
    setup.size ??
    (frame === clip ? automaticImageSize(clip, setup) : scaleSize(TITLE_SIZE, TITLE_ZOOM));
  // A very narrow output would need a huge picture to contain all the art. The lower limit on the
  // zoom caps the picture's size, and crops the art instead.
  const zoom = Math.max(
    chooseFit(setup) === 'cover' ? 1 / scaleToFit(size, frame) : scaleToFit(frame, size),
    Math.max(size.width, size.height) / MAX_PICTURE_SIDE,
  );
  // The CRT only enlarges. Art that is too large for the output is shrunk beforehand.
  const picture = coverCrop(scaleSize(size, 1 / Math.max(1, zoom)), size);
  const isLargeText = setup.isText && clip && scaleToFit(clip, TEXT_BOUNDS) < 1;
  const still = (isLargeText ? fitClip(clip, TEXT_BOUNDS) : clip)?.frames[0];
  const artSize = scaleSize(still ?? TITLE_SIZE, Math.min(1, zoom));
  function pictureAt(seconds: number): Pixels {
    if (still) return cachedCentreOn(picture, setup, still, artSize);
    const title = titleScreen()(seconds);
    return isSameSize(title, picture) ? title : centreOn(picture, setup, title, artSize);
  }
  const seconds = clip ? imageSeconds(setup) : RIPPLE_SECONDS;
  const caveat = clip
    ? undefined
    : 'picture.png is one frame of the title screen, so the fox stands still.';
  return {
    size,
    screenSize: size,
    seconds,
    fps: fpsOf(setup.format),
    posterTime: POSTER_TIME,
    firstPicture: pictureAt(POSTER_TIME),
    isLooped: !!clip,
    bake: { flags: { fit: 'cover', duration: seconds }, caveat },
    open: () => ({ at: (time) => [pictureAt(time), time] }),
  };
}

/**
 * A video keeps its own timing. The screen moves on between the frames of an animation, which may
 * be slow, and the animation repeats.
 */
function planFootage(
  footage: Footage,
  setup: SceneSetup,
): Pick<Scene, 'seconds' | 'fps'> & {
  at(seconds: number): [sourceIndex: number, seconds: number];
} {
  if (footage.kind === 'animation') {
    const cycle = footage.endTimes[footage.endTimes.length - 1];
    const { seconds, fps } = timingOf(wholeCycles(imageSeconds(setup), cycle), fpsOf(setup.format));
    return { seconds, fps, at: (time) => [frameIndexAt(footage.endTimes, time), time] };
  }
  const { seconds, fps, endTimes, sourceIndexOf } = planPlayback(footage, setup.format === 'gif');
  function at(time: number): [number, number] {
    const index = frameIndexAt(endTimes, time);
    return [sourceIndexOf(index), endTimes[index - 1] ?? 0];
  }
  return { seconds, fps, at };
}

function footageSource(setup: SceneSetup, footage: Footage, first: Pixels): CrtSource {
  const isVideo = footage.kind === 'video';
  const size = setup.size ?? (isVideo ? automaticVideoSize : automaticImageSize)(footage, setup);
  const fit = chooseFit(setup);
  const screen = frameWithin(footage, size, fit);
  const framing = { part: screen.part, size: crtSourceSize(screen) };
  const { seconds, fps, at } = planFootage(footage, setup);
  const wholeSize = scaleSize(footage, framing.size.width / framing.part.width);
  return {
    size,
    screenSize: screen.size,
    seconds,
    fps,
    footage: isVideo ? footage : undefined,
    posterTime: Math.min(POSTER_TIME, seconds / 2),
    firstPicture: cachedCentreOn(framing.size, setup, first, wholeSize),
    isLooped: !isVideo,
    bake: {
      inputs: [footage.file.name],
      flags: { fit, duration: isVideo ? undefined : seconds, ...setup.fileFlags },
    },
    open() {
      const reader = setup.isPreview
        ? sharedReader(footage, framing)
        : new FrameReader(footage, framing);
      let picture: Pixels;
      return {
        async seek(time) {
          const frame = await reader.read(at(time)[0]);
          picture = isOpaque(frame)
            ? frame
            : cachedCentreOn(framing.size, setup, frame, framing.size);
        },
        at: (time) => [picture, at(time)[1]],
      };
    },
  };
}

export function chooseSource(setup: SceneSetup): CrtSource {
  const {
    footage,
    clips: [clip],
  } = setup;
  return footage && clip ? footageSource(setup, footage, clip.frames[0]) : stillSource(setup, clip);
}
