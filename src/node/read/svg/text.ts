// Rewrites text so that it comes out as in a browser. librsvg still draws plain text, because it
// finds fonts and shapes scripts as a browser does. Text that it cannot lay out becomes outlines.
import type { Element, Text } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { list } from 'postcss';
import { elementsIn, localNameOf } from './markup.js';
import { inheritedProperty, lineageOf, propertyOf, setProperty, styleOf } from './properties.js';
import { DEFAULT_FONT_SIZE, resolveLength, viewportOf } from './size.js';
import { convertToOutlines, needsOutlines, textNodesIn } from './text-outlines.js';

/** A browser uses these families if none of a text's own is installed. */
const FALLBACK_FAMILIES = '"Times New Roman", sans-serif';
const GENERIC_FAMILY = /(^|,)\s*(serif|sans-serif|monospace|cursive|fantasy|system-ui)\s*(,|$)/i;
/**
 * Matches the `font` shorthand, and captures the words before the size, the size and the family.
 */
const FONT_SHORTHAND =
  /(?<=^|;)\s*font\s*:([^;]*?)([\d.]+(?:[a-z]+|%))(?:\s*\/\s*[^\s;]+)?\s+([^;!]+)[^;]*/gi;

function expandFontShorthand({ attribs }: Element): void {
  if (!attribs.style) return;
  attribs.style = attribs.style.replace(FONT_SHORTHAND, (_, words: string, size, family) => {
    const word = (pattern: RegExp): string => pattern.exec(words)?.[0] ?? 'normal';
    return [
      `font-style:${word(/italic|oblique/)}`,
      `font-variant:${word(/small-caps/)}`,
      `font-weight:${word(/bold(er)?|lighter|\d+/)}`,
      `font-stretch:${word(/[\w-]*(condensed|expanded)/)}`,
      `font-size:${size}`,
      `font-family:${family}`,
    ].join(';');
  });
}

function applyTextTransform(nodes: Text[]): void {
  let previous = ' ';
  for (const node of nodes) {
    const transform = inheritedProperty(node.parent as Element, 'text-transform');
    if (transform === 'uppercase') node.data = node.data.toUpperCase();
    if (transform === 'lowercase') node.data = node.data.toLowerCase();
    // A word may have begun in the previous node, so that node's last character is included.
    if (transform === 'capitalize')
      node.data = (previous + node.data)
        .replace(/(?<=[^\p{L}\p{N}\p{M}'’_])\p{L}/gu, (letter) => letter.toUpperCase())
        .slice(1);
    previous = node.data.at(-1) ?? previous;
  }
}

/**
 * A browser also puts letter spacing after the last letter, which moves text that is anchored at
 * its middle or its end. Both of our renderers leave that space out.
 */
function allowForTrailingSpacing(span: Element): void {
  const anchor = inheritedProperty(span, 'text-anchor');
  const spacing = resolveLength(span, inheritedProperty(span, 'letter-spacing') ?? '0', 0);
  const x = span.attribs.x ?? (localNameOf(span) === 'text' ? '0' : '');
  const position = resolveLength(span, x, viewportOf(span).width);
  if (!spacing || Number.isNaN(position) || (anchor !== 'middle' && anchor !== 'end')) return;
  span.attribs.x = String(position - spacing * (anchor === 'middle' ? 0.5 : 1));
}

/** The blur of a text shadow is twice the standard deviation that `drop-shadow()` takes. */
function convertTextShadow(text: Element): void {
  const shadows = inheritedProperty(text, 'text-shadow') ?? 'none';
  if (shadows === 'none') return;
  const filters = list.comma(shadows).map((shadow) => {
    const words = list.space(shadow);
    const isLength = (word: string): boolean => /^[-+.\d]/.test(word);
    const [x, y, blur = 0] = words.filter(isLength).map((word) => resolveLength(text, word, 0));
    const color = words.find((word) => !isLength(word)) ?? '';
    return `drop-shadow(${x}px ${y}px ${blur / 2}px ${color})`;
  });
  setProperty(
    text,
    'filter',
    [...filters, propertyOf(text, 'filter')?.replace(/^none$/, '')].join(' '),
  );
}

export function rewriteText(path: string, root: Element, elements: Element[]): void {
  const texts = elements.filter((element) => localNameOf(element) === 'text');
  if (texts.length === 0) return;
  for (const element of elements) {
    expandFontShorthand(element);
    const family = propertyOf(element, 'font-family');
    if (family && family !== 'inherit' && !GENERIC_FAMILY.test(family))
      setProperty(element, 'font-family', `${family}, ${FALLBACK_FAMILIES}`);
  }
  // librsvg's own default size is 12 pixels.
  root.attribs['font-size'] ??= String(DEFAULT_FONT_SIZE);
  root.attribs['font-family'] ??= FALLBACK_FAMILIES;
  for (const text of texts) {
    applyTextTransform(textNodesIn(text));
    convertTextShadow(text);
    const whiteSpace = lineageOf(text)
      .map((each) => styleOf(each, 'white-space'))
      .find(Boolean);
    if (/^(pre|pre-wrap|break-spaces)$/.test(whiteSpace ?? ''))
      text.attribs['xml:space'] = 'preserve';
    const isOnPath = DomUtils.existsOne((each) => localNameOf(each) === 'textPath', text.children);
    if (!isOnPath) for (const span of elementsIn(text)) allowForTrailingSpacing(span);
  }
  convertToOutlines(path, texts.filter(needsOutlines), elements);
}
