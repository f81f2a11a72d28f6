// The display item for a replaced element: an image, an inline SVG, a canvas or a video.
import { paintOverflowOf } from '../../page/geometry.js';
import { createContext } from '../../page/renderer.js';
import { loadImage, loadSvgMarkup, standaloneSvgMarkup } from '../../page/svg.js';
import { type DisplayItem, type InheritedState, styleValues } from './display-item.js';

type Picture = HTMLImageElement | HTMLCanvasElement | HTMLVideoElement;

const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map(
  (corner) => `border-${corner}-radius`,
);

/**
 * Resolves to an image whose pixels the page may read. An image from another origin is requested
 * again with CORS.
 */
export async function loadReadableImage(image: HTMLImageElement): Promise<HTMLImageElement> {
  const probe = createContext(1, 1, true);
  try {
    probe.drawImage(image, 0, 0);
    probe.getImageData(0, 0, 1, 1);
    return image;
  } catch {
    return loadImage(
      image.currentSrc,
      location.protocol === 'file:'
        ? 'A page that is opened from disk may not read its images. Serve it over HTTP.'
        : 'Its origin does not let this page read it. The server must send Access-Control-Allow-Origin (CORS).',
    );
  }
}

/** Converts a computed CSS length or percentage to pixels. */
function resolveLength(percentBase: number, text: string): number {
  return (Number.parseFloat(text) || 0) * (text.endsWith('%') ? percentBase / 100 : 1);
}

/** The size that `object-fit` gives a picture in a box. */
function objectFitSize(picture: Picture, fit: string, width: number, height: number): number[] {
  const sized = picture as Partial<HTMLImageElement & HTMLVideoElement>;
  const naturalWidth = sized.naturalWidth ?? sized.videoWidth ?? picture.width;
  const naturalHeight = sized.naturalHeight ?? sized.videoHeight ?? picture.height;
  if (fit === 'fill' || !naturalWidth) return [width, height];
  const contain = Math.min(width / naturalWidth, height / naturalHeight);
  const scale =
    { contain, cover: Math.max(width / naturalWidth, height / naturalHeight), none: 1 }[fit] ??
    Math.min(contain, 1);
  return [naturalWidth * scale, naturalHeight * scale];
}

export function pictureItem(
  element: Element,
  style: CSSStyleDeclaration,
  inherited: InheritedState,
): DisplayItem {
  const area = inherited.toArea(element.getBoundingClientRect());
  const [top, right, bottom, left] = SIDES.map((side) =>
    styleValues(style, [`padding-${side}`, `border-${side}-width`]).reduce(
      (sum, text) => sum + resolveLength(0, text),
      0,
    ),
  );
  const width = area[2] / inherited.scale - left - right;
  const height = area[3] / inherited.scale - top - bottom;
  const markup = element instanceof SVGSVGElement && standaloneSvgMarkup(element, width, height);
  const isImage = element instanceof HTMLImageElement;
  const appearance = styleValues(style, ['object-fit', 'object-position', ...CORNERS]);
  const [fit, position, ...corners] = appearance;
  const isSmooth = !/pixelated|crisp/.test(style.imageRendering);
  return {
    ...inherited,
    area,
    paintOverflow: paintOverflowOf(style),
    // A canvas or video can change at any time, so a timestamp keeps it from matching the cache.
    appearance: [
      appearance,
      left,
      top,
      width,
      height,
      markup || (isImage ? element.currentSrc : performance.now()),
    ],
    async load() {
      const picture = await (markup
        ? loadSvgMarkup(markup)
        : isImage
          ? loadReadableImage(element)
          : (element as Picture));
      const [drawWidth, drawHeight] = objectFitSize(picture, markup ? 'fill' : fit, width, height);
      const [x, y = '50%'] = position.split(' ');
      const radii = corners.map((text) => ({
        x: Math.max(0, resolveLength(width + left + right, text) - left),
        y: Math.max(0, resolveLength(height + top + bottom, text) - top),
      }));
      return (context) => {
        context.translate(left, top);
        // Clip only when it is necessary, because a clip also cuts off a filter's drop shadow.
        if (
          drawWidth > width + 0.01 ||
          drawHeight > height + 0.01 ||
          radii.some((radius) => radius.x > 0)
        ) {
          context.beginPath();
          context.roundRect(0, 0, width, height, radii);
          context.clip();
        }
        context.imageSmoothingEnabled = isSmooth;
        context.imageSmoothingQuality = 'high';
        context.drawImage(
          picture,
          resolveLength(width - drawWidth, x),
          resolveLength(height - drawHeight, y),
          drawWidth,
          drawHeight,
        );
      };
    },
  };
}
