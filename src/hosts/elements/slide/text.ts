// Text is drawn word by word where the page laid it out, on a canvas, which has the page's own fonts.
import { bleedOf, textClipperOf } from '../../page/geometry.js';
import type { Context2D } from '../../page/painter.js';
import { BACKGROUND, cssOf, loadBox } from './box.js';
import { type Area, type Mark, type Setting, valuesOf } from './mark.js';

const LOOK = [
  '-webkit-text-fill-color',
  '-webkit-text-stroke-color',
  '-webkit-text-stroke-width',
  'letter-spacing',
  'direction',
  'text-shadow',
  'text-decoration-line',
];
/** Far enough to put a text off the canvas, and leave only its shadow. */
const ASIDE = 16_384;

export function fontOf({
  fontStyle,
  fontVariantCaps,
  fontWeight,
  fontSize,
  fontFamily,
}: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontVariantCaps === 'small-caps' ? fontVariantCaps : ''} ${fontWeight} ${fontSize} ${fontFamily}`;
}

function transformed(word: string, transform: string): string {
  if (transform === 'capitalize') return word.replace(/\p{L}/u, (letter) => letter.toUpperCase());
  return transform === 'uppercase'
    ? word.toUpperCase()
    : transform === 'lowercase'
      ? word.toLowerCase()
      : word;
}

/** A word that wraps, as Chinese does, is taken letter by letter. */
function wordsOf(node: Text, pattern = /\S+/g, start = 0, text = node.data): [string, DOMRect][] {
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
      : wordsOf(node, /\P{M}\p{M}*/gu, index, word);
  });
}

/** A background that is clipped to the text, as a gradient headline has. */
function backdropOf(element: Element, { areaOf }: Setting): [string, Area] | undefined {
  const owner = textClipperOf(element);
  return (
    owner && [cssOf(getComputedStyle(owner), BACKGROUND), areaOf(owner.getBoundingClientRect())]
  );
}

function drawShadows(context: Context2D, shadows: string, density: number, draw: () => void): void {
  const layers = [...shadows.matchAll(/(\w+\([^)]*\)) (\S+)px (\S+)px (\S+?)px/g)].reverse();
  for (const [, color, x, y, blur] of layers) {
    context.save();
    context.fillStyle = '#000';
    context.translate(-ASIDE / density, 0);
    // Shadows take no notice of the canvas's transform.
    context.shadowColor = color;
    context.shadowOffsetX = ASIDE + +x * density;
    context.shadowOffsetY = +y * density;
    context.shadowBlur = +blur * density;
    draw();
    context.restore();
  }
}

export function textMark(node: Text, setting: Setting): Mark {
  const parent = node.parentElement as Element;
  const style = getComputedStyle(parent);
  const { scale, areaOf } = setting;
  const range = new Range();
  range.selectNode(node);
  const area = areaOf(range.getBoundingClientRect());
  const within = ([x, y, width, height]: Area): number[] =>
    [x - area[0], y - area[1], width, height].map((length) => length / scale);
  const words = wordsOf(node).map(([word, rect]) => ({
    word: transformed(word, style.textTransform),
    at: within(areaOf(rect)),
  }));
  const lines = [...range.getClientRects()].map(areaOf).map(within);
  const font = fontOf(style);
  const size = Number.parseFloat(style.fontSize);
  const look = valuesOf(style, LOOK);
  const [fill, stroke, strokeWidth, letterSpacing, direction, shadows, decoration] = look;
  const backdrop = backdropOf(parent, setting);
  return {
    ...setting,
    area,
    // Swashes and accents leave their boxes.
    bleed: size / 2 + bleedOf(style),
    look: [font, look, words, backdrop],
    async load(density) {
      const [x, y, width, height] = within(backdrop?.[1] ?? area);
      const image = backdrop && (await loadBox(backdrop[0], width, height, 0, density));
      return (context) => {
        // The page rounds a font's ascent to the screen's pixels, so it is measured at their size.
        context.font = font.replace(/[\d.]+px/, `${size * density}px`);
        const metrics = context.measureText('');
        const rise = (metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / density;
        Object.assign(context, { font, direction, textAlign: 'left', strokeStyle: stroke });
        context.letterSpacing = letterSpacing === 'normal' ? '0px' : letterSpacing;
        context.lineWidth = Number.parseFloat(strokeWidth);
        const baselineOf = ([, top, , tall]: number[]): number => top + (tall + rise) / 2;
        const draw = (method: 'fillText' | 'strokeText' = 'fillText'): void => {
          for (const { word, at } of words) {
            // A canvas knows no font features or axes, so a word may need a little stretching.
            const stretch = at[2] / context.measureText(word).width;
            context.save();
            if (Math.abs(stretch - 1) * at[2] > 0.5)
              context.transform(stretch, 0, 0, 1, at[0] * (1 - stretch), 0);
            context[method](word, at[0], baselineOf(at));
            context.restore();
          }
          if (!decoration.includes('underline')) return;
          const thickness = Math.max(1, Math.floor(size / 10));
          for (const line of lines)
            context.fillRect(
              line[0],
              Math.round(baselineOf(line) + thickness / 2),
              line[2],
              thickness,
            );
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
