import { bleedOf } from '../../page/geometry.js';
import { createContext } from '../../page/painter.js';
import { loadImage, loadMarkup, markupOf } from '../../page/svg.js';
import { type Mark, type Setting, valuesOf } from './mark.js';

type Picture = HTMLImageElement | HTMLCanvasElement | HTMLVideoElement;

const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map(
  (at) => `border-${at}-radius`,
);

/** An image whose pixels the page may read. One from another origin is asked for again, with CORS. */
export async function readable(image: HTMLImageElement): Promise<HTMLImageElement> {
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

function lengthIn(whole: number, text: string): number {
  return (Number.parseFloat(text) || 0) * (text.endsWith('%') ? whole / 100 : 1);
}

/** The size that `object-fit` gives a picture in a box. */
function fitted(picture: Picture, fit: string, width: number, height: number): number[] {
  const sized = picture as Partial<HTMLImageElement & HTMLVideoElement>;
  const across = sized.naturalWidth ?? sized.videoWidth ?? picture.width;
  const down = sized.naturalHeight ?? sized.videoHeight ?? picture.height;
  if (fit === 'fill' || !across) return [width, height];
  const contain = Math.min(width / across, height / down);
  const scale =
    { contain, cover: Math.max(width / across, height / down), none: 1 }[fit] ??
    Math.min(contain, 1);
  return [across * scale, down * scale];
}

export function pictureMark(element: Element, style: CSSStyleDeclaration, setting: Setting): Mark {
  const area = setting.areaOf(element.getBoundingClientRect());
  const [top, right, bottom, left] = SIDES.map((side) =>
    valuesOf(style, [`padding-${side}`, `border-${side}-width`]).reduce(
      (sum, text) => sum + lengthIn(0, text),
      0,
    ),
  );
  const width = area[2] / setting.scale - left - right;
  const height = area[3] / setting.scale - top - bottom;
  const markup = element instanceof SVGSVGElement && markupOf(element, width, height);
  const isImage = element instanceof HTMLImageElement;
  const look = valuesOf(style, ['object-fit', 'object-position', ...CORNERS]);
  const [fit, position, ...corners] = look;
  const isSmooth = !/pixelated|crisp/.test(style.imageRendering);
  return {
    ...setting,
    area,
    bleed: bleedOf(style),
    // A canvas or video may look otherwise at any time.
    look: [
      look,
      left,
      top,
      width,
      height,
      markup || (isImage ? element.currentSrc : performance.now()),
    ],
    async load() {
      const picture = await (markup
        ? loadMarkup(markup)
        : isImage
          ? readable(element)
          : (element as Picture));
      const [across, down] = fitted(picture, markup ? 'fill' : fit, width, height);
      const [x, y = '50%'] = position.split(' ');
      const radii = corners.map((text) => ({
        x: Math.max(0, lengthIn(width + left + right, text) - left),
        y: Math.max(0, lengthIn(height + top + bottom, text) - top),
      }));
      return (context) => {
        context.translate(left, top);
        // A clip would cut off a filter's shadow too, so there is none without need.
        if (across > width + 0.01 || down > height + 0.01 || radii.some((radius) => radius.x > 0)) {
          context.beginPath();
          context.roundRect(0, 0, width, height, radii);
          context.clip();
        }
        context.imageSmoothingEnabled = isSmooth;
        context.imageSmoothingQuality = 'high';
        context.drawImage(
          picture,
          lengthIn(width - across, x),
          lengthIn(height - down, y),
          across,
          down,
        );
      };
    },
  };
}
