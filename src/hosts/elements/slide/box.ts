// Backgrounds, borders and shadows. The browser paints them itself, on an empty box in an SVG image.
import { bleedOf } from '../../page/geometry.js';
import { loadMarkup, serialize } from '../../page/svg.js';
import { type Mark, type Setting, valuesOf } from './mark.js';

const FRAME = [
  'border-top',
  'border-right',
  'border-bottom',
  'border-left',
  'border-radius',
  'box-shadow',
];
export const BACKGROUND = ['color', 'image', 'size', 'position', 'repeat'].map(
  (part) => `background-${part}`,
);

export function cssOf(style: CSSStyleDeclaration, names: readonly string[]): string {
  return valuesOf(style, names)
    .map((value, i) => `${names[i]}:${value};`)
    .join('');
}

/** An image of a box with a margin of `bleed`, at `density` pixels to each of its own. */
export function loadBox(
  css: string,
  width: number,
  height: number,
  bleed: number,
  density: number,
): Promise<HTMLImageElement> {
  const box = document.createElement('div');
  box.style.cssText = `${css}position:absolute;box-sizing:border-box;left:${bleed}px;top:${bleed}px;width:${width}px;height:${height}px`;
  const [across, down] = [width, height].map((side) => Math.ceil((side + 2 * bleed) * density));
  return loadMarkup(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}"><foreignObject width="${across / density}" height="${down / density}" transform="scale(${density})">${serialize(box)}</foreignObject></svg>`,
  );
}

export function boxMarks(element: Element, style: CSSStyleDeclaration, setting: Setting): Mark[] {
  const hasBackground =
    style.backgroundClip !== 'text' &&
    (style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)');
  if (!hasBackground && style.boxShadow === 'none' && style.borderWidth === '0px') return [];
  const look = cssOf(style, hasBackground ? [...FRAME, ...BACKGROUND] : FRAME);
  const bleed = Math.ceil(bleedOf(style));
  const { scale } = setting;
  return [...element.getClientRects()].map(setting.areaOf).map((area) => ({
    ...setting,
    area,
    bleed,
    look,
    async load(density) {
      const image = await loadBox(look, area[2] / scale, area[3] / scale, bleed, density);
      return (context) =>
        context.drawImage(image, -bleed, -bleed, image.width / density, image.height / density);
    },
  }));
}
