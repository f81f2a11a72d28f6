// The pictures that <blitfx-crt> takes from an image, a video or a canvas.
import { loadImage, loadReadableImage, showsPoster } from '../page/capture/resources.js';
import { type CrtSource, createContext } from '../page/renderer.js';
import { imageHeightOf, imageWidthOf } from '../webgl/texture.js';
import { playAnimatedImage } from './animated-image.js';

/** What a CRT shows. It is asked for its image at every frame. */
export interface CrtPicture {
  /** The current image, if there is one yet. */
  readonly image: CrtSource | undefined;
  /** A number that changes whenever the image does. NaN means that it may change at any time. */
  readonly version: number;
  /** The image's pixels per pixel of the CRT's options. */
  readonly resolution?: number;
  /** Tells the picture that the tag's children have changed. */
  invalidate?(): void;
}

export type PictureElement = HTMLImageElement | CrtSource;

/** A larger picture is shrunk to this size first, because the CRT could not show the extra detail. */
export const MAX_PICTURE_SIDE = 2048;
/** A video or canvas is shrunk only past this size, which every WebGL2 device takes as a texture. */
const MAX_LIVE_SIDE = 4096;

/** Copies an image to a canvas, which gives an SVG or a `srcset` image one definite pixel size. */
async function openImage(source: HTMLImageElement, signal: AbortSignal): Promise<CrtPicture> {
  await source.decode().catch((cause) => {
    throw new Error('It is missing, or is not an image.', { cause });
  });
  const isVector = /\.svg([?#]|$)|^data:image\/svg/.test(source.currentSrc);
  let readable = await loadReadableImage(source);
  // WebKit gives the SVG of an `<img>` in the page that element's proportions, even on a canvas.
  if (isVector && readable === source)
    readable = await loadImage(source.currentSrc, 'Its file could not be loaded again.');
  const width = source.naturalWidth || source.width;
  const height = source.naturalHeight || source.height;
  const scale = Math.min(
    isVector ? source.width / width || 1 : 1,
    MAX_PICTURE_SIDE / Math.max(width, height),
  );
  const context = createContext(Math.ceil(width * scale), Math.ceil(height * scale));
  const picture = { image: context.canvas, version: 0 };
  const show = (frame: CanvasImageSource): void => {
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(frame, 0, 0, context.canvas.width, context.canvas.height);
    picture.version++;
  };
  show(readable);
  if (!isVector) playAnimatedImage(source.currentSrc, show, signal);
  return picture;
}

export async function openPicture(
  source: PictureElement,
  signal: AbortSignal,
): Promise<CrtPicture> {
  if (source.localName === 'img') return openImage(source as HTMLImageElement, signal);
  const live = source as HTMLVideoElement;
  let poster: CrtPicture | undefined;
  if (live.poster) {
    // Until the poster is ready, or if it cannot be read, the video shows it without the effect.
    openImage(Object.assign(new Image(), { src: live.poster }), signal).then(
      (picture) => {
        poster = picture;
      },
      () => {},
    );
  }
  const shrunk = createContext(1, 1);
  return {
    version: Number.NaN,
    get image() {
      if (showsPoster(live)) return poster?.image;
      const [width, height] = [imageWidthOf(live), imageHeightOf(live)];
      const scale = MAX_LIVE_SIDE / Math.max(width, height);
      if (scale >= 1) return width * height > 0 ? live : undefined;
      Object.assign(shrunk.canvas, {
        width: Math.ceil(width * scale),
        height: Math.ceil(height * scale),
      });
      shrunk.drawImage(live, 0, 0, shrunk.canvas.width, shrunk.canvas.height);
      return shrunk.canvas;
    },
  };
}
