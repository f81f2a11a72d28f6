// The display items for an element's background, borders and shadows. The browser paints them
// itself, on an empty `<div>` with the same styles inside an SVG image.
import { paintOverflowOf } from '../../page/geometry.js';
import { loadSvgMarkup, serialize } from '../../page/svg.js';
import { type DisplayItem, type InheritedState, styleValues } from './display-item.js';

const BORDER_AND_SHADOW_PROPERTIES = [
  'border-top',
  'border-right',
  'border-bottom',
  'border-left',
  'border-radius',
  'box-shadow',
];
export const BACKGROUND_PROPERTIES = ['color', 'image', 'size', 'position', 'repeat'].map(
  (part) => `background-${part}`,
);

export function toCssText(style: CSSStyleDeclaration, names: readonly string[]): string {
  return styleValues(style, names)
    .map((value, i) => `${names[i]}:${value};`)
    .join('');
}

/**
 * Renders a box that is styled with `css` to an image, at `density` pixels per CSS pixel. The image
 * has a margin of `paintOverflow` on each side.
 */
export function loadBoxImage(
  css: string,
  width: number,
  height: number,
  paintOverflow: number,
  density: number,
): Promise<HTMLImageElement> {
  const box = document.createElement('div');
  box.style.cssText = `${css}position:absolute;box-sizing:border-box;left:${paintOverflow}px;top:${paintOverflow}px;width:${width}px;height:${height}px`;
  const [widthPx, heightPx] = [width, height].map((side) =>
    Math.ceil((side + 2 * paintOverflow) * density),
  );
  return loadSvgMarkup(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${widthPx}" height="${heightPx}"><foreignObject width="${widthPx / density}" height="${heightPx / density}" transform="scale(${density})">${serialize(box)}</foreignObject></svg>`,
  );
}

/** Returns one item for each of an element's boxes. An inline element has a box on each line. */
export function boxItems(
  element: Element,
  style: CSSStyleDeclaration,
  inherited: InheritedState,
): DisplayItem[] {
  const hasBackground =
    style.backgroundClip !== 'text' &&
    (style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)');
  if (!hasBackground && style.boxShadow === 'none' && style.borderWidth === '0px') return [];
  const appearance = toCssText(
    style,
    hasBackground
      ? [...BORDER_AND_SHADOW_PROPERTIES, ...BACKGROUND_PROPERTIES]
      : BORDER_AND_SHADOW_PROPERTIES,
  );
  const paintOverflow = Math.ceil(paintOverflowOf(style));
  const { scale } = inherited;
  return [...element.getClientRects()].map(inherited.toArea).map((area) => ({
    ...inherited,
    area,
    paintOverflow,
    appearance,
    async load(density) {
      const image = await loadBoxImage(
        appearance,
        area[2] / scale,
        area[3] / scale,
        paintOverflow,
        density,
      );
      return (context) =>
        context.drawImage(
          image,
          -paintOverflow,
          -paintOverflow,
          image.width / density,
          image.height / density,
        );
    },
  }));
}
