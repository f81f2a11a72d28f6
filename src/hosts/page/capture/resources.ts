// An SVG image may load nothing, so every picture in a copy has to become a data URL.
import { afterFrame, waitAtMost } from '../frames.js';
import { createContext } from '../renderer.js';

/** How long to wait for an image or a font. Going on without it is better than a longer wait. */
export const LOAD_TIMEOUT_MS = 3000;
const MAX_CACHED_FILES = 64;
const MAX_PICTURE_SIDE = 4096;

const dataUrls = new Map<string, Promise<string | undefined>>();

async function fetchDataUrl(url: string): Promise<string | undefined> {
  const response = await fetch(url, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });
  if (!response.ok) return undefined;
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return reader.result as string;
}

/**
 * Resolves to a file as a data URL, or to undefined if the file is missing. Rejects if the page may
 * not fetch it.
 */
export function loadDataUrl(url: string): Promise<string | undefined> {
  const pending = dataUrls.get(url) ?? fetchDataUrl(url);
  dataUrls.set(url, pending);
  pending.catch(() => dataUrls.delete(url));
  for (const oldUrl of [...dataUrls.keys()].slice(0, -MAX_CACHED_FILES)) dataUrls.delete(oldUrl);
  return pending;
}

/** Loads and decodes an image with CORS. Rejects with `errorMessage` if that fails. */
export async function loadImage(src: string, errorMessage: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  await image.decode().catch((cause) => {
    throw new Error(errorMessage, { cause });
  });
  return image;
}

function isReadable(picture: CanvasImageSource): boolean {
  const probe = createContext(1, 1, true);
  probe.drawImage(picture, 0, 0, 1, 1);
  try {
    return !!probe.getImageData(0, 0, 1, 1);
  } catch {
    return false;
  }
}

/**
 * Resolves to an image whose pixels the page may read. An image from another origin is requested
 * again with CORS.
 */
export async function loadReadableImage(image: HTMLImageElement): Promise<HTMLImageElement> {
  if (isReadable(image)) return image;
  return loadImage(
    image.currentSrc,
    location.protocol === 'file:'
      ? 'A page that is opened from disk may not read its images. Serve it over HTTP.'
      : `The page may not read ${image.currentSrc.slice(0, 200)}. Its server must send Access-Control-Allow-Origin (CORS).`,
  );
}

/** Lists the images in or at an element that have not finished loading. */
export function pendingImagesOf(element: Element): HTMLImageElement[] {
  const images = [element as HTMLImageElement, ...element.querySelectorAll('img')];
  // A lazy image that is not laid out would never load, so it is left out.
  return images.filter((image) => image.complete === false && image.getClientRects().length > 0);
}

/**
 * Resolves once an image has loaded or failed. `decode` would not do, because in Firefox it answers
 * for the previous file just after `src` has changed.
 */
async function waitForImage(image: HTMLImageElement): Promise<void> {
  while (!image.complete) {
    await new Promise((resolve) => {
      for (const type of ['load', 'error']) image.addEventListener(type, resolve, { once: true });
    });
  }
}

/** Waits for some images, and resolves to the first that has failed to load, if there is one. */
export async function findFailedImage(
  images: HTMLImageElement[],
): Promise<HTMLImageElement | undefined> {
  const failures = await Promise.all(
    images.map(async (image) => {
      await waitForImage(image);
      // An SVG with no size of its own has loaded, and yet may have no natural width.
      if (image.naturalWidth) return [];
      // `decode` also rejects if the image's source is replaced meanwhile. The image is not
      // `complete` in that case, and does not count as failed.
      return image.decode().then(
        () => [],
        () => (image.complete ? [image] : []),
      );
    }),
  );
  return failures.flat()[0];
}

/** Waits a limited time for an element's images and the page's fonts, which affect its layout. */
export function waitForContent(element: Element): Promise<void> {
  const images = pendingImagesOf(element).map(waitForImage);
  const fonts = document.fonts.status === 'loading' && document.fonts.ready;
  return waitAtMost(LOAD_TIMEOUT_MS, Promise.allSettled([fonts, ...images]));
}

/** Whether a video shows its poster, as it does until it first plays or seeks. */
export function showsPoster({
  poster,
  played,
  currentTime,
  readyState,
  paused,
}: HTMLVideoElement): boolean {
  return !!poster && (readyState < 2 || (paused && played.length === 0 && currentTime === 0));
}

/** Resolves to what an image, video or canvas shows, or to undefined if it shows nothing. */
async function loadShownPicture(element: HTMLElement): Promise<CanvasImageSource | undefined> {
  let picture = element as HTMLImageElement & HTMLVideoElement;
  if (element.localName === 'video' && showsPoster(picture)) {
    picture = Object.assign(new Image(), { src: picture.poster }) as typeof picture;
    await waitAtMost(LOAD_TIMEOUT_MS, picture.decode());
  }
  if (picture.localName === 'img')
    return picture.complete && picture.naturalWidth ? loadReadableImage(picture) : undefined;
  if (element.localName === 'video' ? picture.readyState < 2 : picture.width * picture.height === 0)
    return undefined;
  // A WebGL canvas can be read only in the frame in which it was drawn.
  const frame = await new Promise<HTMLCanvasElement>((resolve) =>
    afterFrame(() => resolve(copyFrame(picture))),
  );
  if (isReadable(frame)) return frame;
  throw new Error(
    `Its <${element.localName}> shows a picture from another origin, which the page may not read without CORS.`,
  );
}

/** Copies the current frame of a video or a canvas. */
export function copyFrame(source: HTMLCanvasElement | HTMLVideoElement): HTMLCanvasElement {
  const { videoWidth: width = source.width, videoHeight: height = source.height } =
    source as Partial<HTMLVideoElement>;
  const context = createContext(width || 1, height || 1);
  if (width * height > 0) context.drawImage(source, 0, 0);
  return context.canvas;
}

/** How a picture is shown: its `object-fit`, and the size of its box in device pixels. */
export interface PictureBox {
  readonly fit: string;
  readonly width: number;
  readonly height: number;
  readonly isSmooth: boolean;
}

/** Resolves to a picture as a data URL, with no more pixels than its box can show. */
export async function pictureToDataUrl(element: HTMLElement, box: PictureBox): Promise<string> {
  const picture = (await loadShownPicture(element)) as HTMLImageElement | undefined;
  if (!picture) return createContext(1, 1).canvas.toDataURL();
  const { naturalWidth: width = picture.width, naturalHeight: height = picture.height } =
    picture as Partial<HTMLImageElement>;
  const cover = Math.max(box.width / width, box.height / height);
  const keepsSize = /none|scale-down/.test(box.fit) || (!box.isSmooth && cover > 1);
  const scale = Math.min(keepsSize ? 1 : cover, MAX_PICTURE_SIDE / Math.max(width, height));
  const [drawWidth, drawHeight] = (
    box.fit === 'fill' && !keepsSize ? [box.width, box.height] : [width * scale, height * scale]
  ).map((side) => Math.max(1, Math.min(Math.round(side), MAX_PICTURE_SIDE)));
  const context = createContext(drawWidth, drawHeight, true);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, drawWidth, drawHeight);
  // A photograph has no transparency, and encodes several times as fast as a JPEG.
  const isPhotograph = /\.jpe?g([?#]|$)/i.test(picture.currentSrc);
  return context.canvas.toDataURL(isPhotograph ? 'image/jpeg' : 'image/png', 0.95);
}
