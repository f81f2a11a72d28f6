// The display item for a text node. Each word is drawn where the page laid it out. It is drawn on a
// canvas because a canvas, unlike an SVG image, can use the page's own fonts.
import { findTextClipElement, paintOverflowOf } from '../../page/geometry.js';
import type { Context2D } from '../../page/renderer.js';
import { BACKGROUND_PROPERTIES, loadBoxImage, toCssText } from './box.js';
import { type Area, type DisplayItem, type InheritedState, styleValues } from './display-item.js';

const TEXT_PROPERTIES = [
  '-webkit-text-fill-color',
  '-webkit-text-stroke-color',
  '-webkit-text-stroke-width',
  'letter-spacing',
  'direction',
  'text-shadow',
  'text-decoration-line',
];
/** Text is moved this many pixels, off the canvas, so that only its shadow is drawn. */
const OFF_CANVAS_OFFSET = 16_384;

export function fontShorthand({
  fontStyle,
  fontVariantCaps,
  fontWeight,
  fontSize,
  fontFamily,
}: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontVariantCaps === 'small-caps' ? fontVariantCaps : ''} ${fontWeight} ${fontSize} ${fontFamily}`;
}

/** Returns the element that styles a text node. At the top of a shadow root, that is the host. */
export function styleParentOf(node: Text): Element {
  return node.parentElement ?? (node.parentNode as ShadowRoot).host;
}

function applyTextTransform(word: string, transform: string): string {
  if (transform === 'capitalize') return word.replace(/\p{L}/u, (letter) => letter.toUpperCase());
  return transform === 'uppercase'
    ? word.toUpperCase()
    : transform === 'lowercase'
      ? word.toLowerCase()
      : word;
}

/**
 * Returns each word of a text node with its rectangle. A word that wraps across lines, as a run of
 * Chinese does, is split into single characters.
 */
function measureWords(
  node: Text,
  pattern = /\S+/g,
  start = 0,
  text = node.data,
): [string, DOMRect][] {
  return [...text.matchAll(pattern)].flatMap(({ 0: word, index }): [string, DOMRect][] => {
    const range = new Range();
    range.setStart(node, start + index);
    range.setEnd(node, start + index + word.length);
    const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
    if (rects.length === 0) return [];
    if (rects.every(({ top }) => top === rects[0].top))
      return [[word, range.getBoundingClientRect()]];
    return pattern.unicode
      ? [[word, rects[rects.length - 1]]]
      : measureWords(node, /\P{M}\p{M}*/gu, index, word);
  });
}

/**
 * Returns the CSS and the area of a background that is clipped to an element's text, as in a
 * gradient headline, or undefined if there is none.
 */
function clippedBackgroundOf(
  element: Element,
  { toArea }: InheritedState,
): [string, Area] | undefined {
  const clipElement = findTextClipElement(element);
  return (
    clipElement && [
      toCssText(getComputedStyle(clipElement), BACKGROUND_PROPERTIES),
      toArea(clipElement.getBoundingClientRect()),
    ]
  );
}

function drawShadows(context: Context2D, shadows: string, density: number, draw: () => void): void {
  const layers = [...shadows.matchAll(/(\w+\([^)]*\)) (\S+)px (\S+)px (\S+?)px/g)].reverse();
  for (const [, color, x, y, blur] of layers) {
    context.save();
    context.fillStyle = '#000';
    context.translate(-OFF_CANVAS_OFFSET / density, 0);
    // A canvas does not apply its transform to shadow offsets and blur, so they are scaled here.
    context.shadowColor = color;
    context.shadowOffsetX = OFF_CANVAS_OFFSET + +x * density;
    context.shadowOffsetY = +y * density;
    context.shadowBlur = +blur * density;
    draw();
    context.restore();
  }
}

export function textItem(node: Text, inherited: InheritedState): DisplayItem {
  const parent = styleParentOf(node);
  const style = getComputedStyle(parent);
  const { scale, toArea } = inherited;
  const range = new Range();
  range.selectNode(node);
  const area = toArea(range.getBoundingClientRect());
  const toLocal = ([x, y, width, height]: Area): number[] =>
    [x - area[0], y - area[1], width, height].map((length) => length / scale);
  const words = measureWords(node).map(([word, rect]) => ({
    word: applyTextTransform(word, style.textTransform),
    box: toLocal(toArea(rect)),
  }));
  const lines = [...range.getClientRects()].map(toArea).map(toLocal);
  const font = fontShorthand(style);
  const fontSize = Number.parseFloat(style.fontSize);
  const appearance = styleValues(style, TEXT_PROPERTIES);
  const [fill, stroke, strokeWidth, letterSpacing, direction, shadows, decoration] = appearance;
  const background = clippedBackgroundOf(parent, inherited);
  return {
    ...inherited,
    area,
    // Swashes and accents can reach outside the text's box.
    paintOverflow: fontSize / 2 + paintOverflowOf(style),
    appearance: [font, appearance, words, background],
    async load(density) {
      const [x, y, width, height] = toLocal(background?.[1] ?? area);
      const image = background && (await loadBoxImage(background[0], width, height, 0, density));
      return (context) => {
        // The page rounds a font's ascent to device pixels, so measure the font at that scale.
        context.font = font.replace(/[\d.]+px/, `${fontSize * density}px`);
        const metrics = context.measureText('');
        const ascentMinusDescent =
          (metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / density;
        Object.assign(context, { font, direction, textAlign: 'left', strokeStyle: stroke });
        context.letterSpacing = letterSpacing === 'normal' ? '0px' : letterSpacing;
        context.lineWidth = Number.parseFloat(strokeWidth);
        const baselineOf = ([, top, , boxHeight]: number[]): number =>
          top + (boxHeight + ascentMinusDescent) / 2;
        const draw = (method: 'fillText' | 'strokeText' = 'fillText'): void => {
          for (const { word, box } of words) {
            // A canvas ignores font features and variation axes, so a word may need a little
            // stretching to match its width on the page.
            const stretch = box[2] / context.measureText(word).width;
            context.save();
            if (Math.abs(stretch - 1) * box[2] > 0.5)
              context.transform(stretch, 0, 0, 1, box[0] * (1 - stretch), 0);
            context[method](word, box[0], baselineOf(box));
            context.restore();
          }
          const thickness = Math.max(1, Math.floor(fontSize / 10));
          const baselineOffsets = { underline: thickness / 2, 'line-through': -fontSize / 3 };
          for (const [kind, offset] of Object.entries(baselineOffsets)) {
            for (const line of decoration.includes(kind) ? lines : [])
              context.fillRect(line[0], Math.round(baselineOf(line) + offset), line[2], thickness);
          }
        };
        if (image) {
          const pattern = context.createPattern(image, 'no-repeat') as CanvasPattern;
          pattern.setTransform({ a: 1 / density, d: 1 / density, e: x, f: y });
          context.fillStyle = pattern;
          draw();
        }
        drawShadows(context, shadows, density, draw);
        context.fillStyle = fill;
        draw();
        if (strokeWidth !== '0px') draw('strokeText');
      };
    },
  };
}
