// The residual demo's scene for a video or an animation. As on the command line, a key picks the
// part of each frame that leaves a ghost.
import { Matrix, optionSpecs, type Pixels, type ResidualOptions, type Size } from 'blitfx';
import { centredCorner, chooseScale, scaleSize } from '../../src/bake/fit.js';
import { frameWithin } from '../../src/bake/framing.js';
import {
  backgroundFrameIndices,
  createLightKeyer,
  createMotionKeyer,
  defaultKey,
  type Keyer,
  THRESHOLDS,
} from '../../src/bake/keying.js';
import { createPixels } from '../../src/bake/raster.js';
import { frameIndexAt } from '../../src/bake/timing.js';
import { nightSky } from '../art/backdrops.js';
import { lazy, wrap } from '../art/paint.js';
import { createPacer } from '../pacer.js';
import type { ScenePainter } from '../painters/painter.js';
import type { Clip } from '../pictures/clip.js';
import { type Footage, type Playback, planPlayback } from '../pictures/footage.js';
import { FrameReader, sharedReader } from '../pictures/frame-reader.js';
import type { Backdrop } from '../settings/link.js';
import { DESIGN_SIZE, type Scene, type SceneSetup, type SceneView } from './demo.js';
import { automaticVideoSize, chooseFit, createBackdropDrawer } from './layout.js';

/**
 * Each seek and each change of an option stamps up to 255 frames again. So the preview keeps that
 * many decoded, which takes 240 MB at this many pixels a frame. No option is a length, so a smaller
 * picture has the same trails.
 */
const MAX_PREVIEW_PIXELS = 640 * 360;
const PREVIEW_CACHE_FRAMES = 260;
/** The GPU reads stamps only when it draws, so a long replay draws after this many, to free them. */
const MAX_PENDING_STAMPS = 8;
const POSTER_TIME = 1.5;

interface KeyedFootage {
  size: Size;
  backdrop: Backdrop;
  /** Places the frames in the picture. */
  view: Matrix;
  playback: Playback;
  /** Whether the first frames show the ghosts of the last. */
  loops: boolean;
  reader: FrameReader;
  /** Resolves to `undefined` if the frames' own alpha is the key. */
  getKeyer(): Promise<Keyer | undefined>;
}

const backgroundSamples = new WeakMap<FrameReader, Promise<Pixels[]>>();

async function readMotionKeyer(
  footage: Footage,
  reader: FrameReader,
  threshold: number,
): Promise<Keyer> {
  const indices = backgroundFrameIndices(footage.endTimes.length);
  const samples =
    backgroundSamples.get(reader) ?? Promise.all(indices.map((index) => reader.read(index)));
  backgroundSamples.set(reader, samples);
  async function* frames(): AsyncIterable<{ pixels: Pixels }> {
    for (const pixels of await samples) yield { pixels };
  }
  return createMotionKeyer(threshold, frames(), indices.length);
}

/** Without `options`, this shows the footage as it is. */
function createView<Image>(
  painter: ScenePainter<Image>,
  footage: KeyedFootage,
  options?: ResidualOptions,
): SceneView {
  const { view, playback, reader } = footage;
  const drawBackdrop = createBackdropDrawer(painter, footage, nightSky);
  const surface = options && painter.residual(options);
  const { count = optionSpecs.residual.count.default as number, fog } = options ?? {};
  const pendingStamps: Image[] = [];
  /** The frame on show. Its foreground is stamped when the next frame comes. */
  let shown: { index: number; whole?: Image; foreground: Image } | undefined;
  let keyed: Pixels | undefined;

  function draw(): void {
    drawBackdrop();
    if (shown?.whole) painter.draw(shown.whole, view);
    surface?.draw();
    if (shown) painter.draw(shown.foreground, view);
    for (const image of pendingStamps.splice(0)) painter.release(image);
  }
  function advance(index: number, frame: Pixels, key?: Keyer): void {
    if (shown) {
      if (shown.whole) painter.release(shown.whole);
      if (shown.index === index - 1) surface?.stamp(shown.foreground, view);
      else surface?.clear();
      pendingStamps.push(shown.foreground);
    }
    surface?.step();
    keyed ??= createPixels(frame);
    key?.(frame, keyed);
    shown = {
      index,
      whole: key && painter.upload(frame),
      foreground: painter.upload(key ? keyed : frame),
    };
    if (pendingStamps.length > MAX_PENDING_STAMPS) draw();
  }
  /** Returns the earliest frame that must still be stamped before a frame can be shown. */
  function firstNeededFor(wanted: number): number {
    if (!surface) return shown?.index === wanted ? wanted + 1 : wanted;
    // Fog never fades, so it needs every frame from the start.
    const oldestGhost = fog ? 0 : Math.max(footage.loops ? -count : 0, wanted - count);
    const canContinue = shown && shown.index >= oldestGhost - 1 && shown.index <= wanted;
    return shown && canContinue ? shown.index + 1 : oldestGhost;
  }
  return {
    draw,
    async seek(seconds, signal) {
      const wanted = frameIndexAt(playback.endTimes, seconds);
      const [key, pace] = [surface && (await footage.getKeyer()), createPacer()];
      for (let index = firstNeededFor(wanted); index <= wanted; index++) {
        await pace();
        const frame = await reader.read(
          playback.sourceIndexOf(wrap(index, playback.endTimes.length)),
        );
        signal.throwIfAborted();
        advance(index, frame, key);
      }
    },
  };
}

function automaticSize(footage: Footage, first: Clip, setup: SceneSetup): Size {
  if (footage.kind === 'video') return automaticVideoSize(footage, setup);
  const scale = first.isPixelArt ? chooseScale(footage, 'pixel-art', DESIGN_SIZE) : 1;
  return scaleSize(footage, Math.max(1, scale));
}

export function createFootageScene(
  options: ResidualOptions,
  setup: SceneSetup,
  footage: Footage,
  first: Clip,
): Omit<Scene, 'inputs'> {
  const { backdrop, isPreview, key = defaultKey(first.frames[0]) } = setup;
  const fullSize = setup.size ?? automaticSize(footage, first, setup);
  const previewScale = Math.sqrt(MAX_PREVIEW_PIXELS / (fullSize.width * fullSize.height));
  const isReduced = isPreview && previewScale < 1;
  const size = isReduced ? scaleSize(fullSize, previewScale) : fullSize;
  const fit = chooseFit(setup);
  const framing = frameWithin(footage, size, fit);
  const reader = isPreview
    ? sharedReader(footage, framing, PREVIEW_CACHE_FRAMES)
    : new FrameReader(footage, framing);
  const getKeyer = lazy(async () => {
    if (key === 'alpha') return undefined;
    const threshold = setup.threshold ?? THRESHOLDS[key];
    return key === 'light'
      ? createLightKeyer(threshold)
      : readMotionKeyer(footage, reader, threshold);
  });
  const playback = planPlayback(footage, setup.format === 'gif');
  const { x, y } = centredCorner(framing.size, size);
  const view = new Matrix(1, 0, 0, 1, x, y);
  const loops = footage.kind === 'animation';
  const keyed = { size, backdrop, view, playback, loops, reader, getKeyer };
  const threshold = key === 'alpha' ? undefined : setup.threshold;
  return {
    size,
    backdrop,
    footage,
    seconds: playback.seconds,
    fps: playback.fps,
    posterTime: Math.min(POSTER_TIME, playback.seconds / 2),
    note: isReduced ? `previewed at ${size.width}×${size.height}` : undefined,
    bake: {
      inputs: [footage.file.name],
      flags: { key: setup.key, threshold, fit, ...setup.fileFlags },
    },
    after: (painter) => createView(painter, keyed, options),
    before: (painter) => createView(painter, keyed),
  };
}
