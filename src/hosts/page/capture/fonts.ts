// An SVG image cannot use the page's web fonts, so their files are embedded in it. If a font's file
// cannot be found or fetched, as for one made with `new FontFace`, a canvas draws its words instead.
import { createContext } from '../renderer.js';
import { LOAD_TIMEOUT_MS, loadDataUrl } from './resources.js';
import { readableRules, type Values } from './styles.js';
import type { TreeCopier } from './tree.js';

const embeddedFaces = new WeakMap<FontFace, Promise<string | undefined>>();
const foreignRules = new Map<string, Promise<CSSRule[]>>();

const familiesIn = (list: string): string[] =>
  list.split(',').map((family) => family.replace(/["']/g, '').trim().toLowerCase());

/** A sheet from another origin, such as a font service's, can be read only by fetching it again. */
async function fetchRules(href: string): Promise<CSSRule[]> {
  const response = await fetch(href, { signal: AbortSignal.timeout(LOAD_TIMEOUT_MS) });
  return readableRules(await new CSSStyleSheet({ baseURL: href }).replace(await response.text()));
}

function declaresFace({ style }: CSSFontFaceRule, face: FontFace): boolean {
  const agrees = (name: string, value: string, byDefault: string): boolean => {
    const spell = (text: string): string =>
      (text || byDefault)
        .toLowerCase()
        .replace(/["'\s]/g, '')
        .replace(/^normal$/, byDefault)
        .replace(/^bold$/, '700');
    return spell(style.getPropertyValue(name)) === spell(value);
  };
  return (
    agrees('font-family', face.family, '') &&
    agrees('font-weight', face.weight, '400') &&
    agrees('font-style', face.style, 'normal') &&
    agrees('unicode-range', face.unicodeRange, 'u+0-10ffff')
  );
}

/** Finds the `@font-face` rule of a face, and the URL that the rule's own URLs are relative to. */
async function findRule(
  face: FontFace,
  mayFetch: boolean,
): Promise<[CSSFontFaceRule, string] | undefined> {
  const rulesOf = (sheet: CSSStyleSheet | null): CSSRule[] | Promise<CSSRule[]> => {
    const [rules, href] = [readableRules(sheet), sheet?.href];
    if (rules.length > 0 || !href || !mayFetch) return rules;
    if (!foreignRules.has(href))
      foreignRules.set(
        href,
        fetchRules(href).catch(() => []),
      );
    return foreignRules.get(href) ?? [];
  };
  const entryOf = (sheet: CSSStyleSheet | null) => ({
    rules: rulesOf(sheet),
    base: sheet?.href ?? document.baseURI,
  });
  const queue = [...document.styleSheets, ...document.adoptedStyleSheets].map(entryOf);
  for (const { rules, base } of queue) {
    for (const rule of await rules) {
      if (rule instanceof CSSFontFaceRule && declaresFace(rule, face)) return [rule, base];
      if (rule instanceof CSSImportRule) queue.push(entryOf(rule.styleSheet));
      else if ('cssRules' in rule && !(rule instanceof CSSStyleRule))
        queue.push({ rules: [...(rule as CSSGroupingRule).cssRules], base });
    }
  }
  return mayFetch ? undefined : findRule(face, true);
}

/** Resolves to a face's rule with its file inside, or to undefined if that cannot be made. */
async function embedFace(face: FontFace): Promise<string | undefined> {
  const [rule, base] = (await findRule(face, false)) ?? [];
  if (!rule) return undefined;
  const urls = [...rule.style.getPropertyValue('src').matchAll(/url\("?([^")]+)/g)].map(
    ([, url]) => url,
  );
  const url = urls.find((each) => !/\.(eot|svg)([?#]|$)/.test(each));
  if (!url || url.startsWith('data:')) return rule.cssText;
  const data = await loadDataUrl(new URL(url, base).href).catch(() => undefined);
  return data && rule.cssText.replace(/}\s*$/, `;src:url("${data}")}`);
}

/** Replaces each word of a text node by a box of its size, which is masked by the word's picture. */
function replaceWords(tree: TreeCopier, text: Text, values: Values, density: number): void {
  const font = ['style', 'weight', 'size', 'family']
    .map((part) => values[`font-${part}`])
    .join(' ');
  const size = Number.parseFloat(values['font-size']);
  const context = createContext(1, 1, true);
  const { canvas } = context;
  const paint = values['background-clip'] === 'text' ? values['background-image'] : 'currentcolor';
  const data = values['text-transform'] === 'uppercase' ? text.data.toUpperCase() : text.data;
  const parts = data.split(/(\s+)/).map((word) => {
    if (!word.trim()) return word;
    context.font = font;
    const metrics = context.measureText(word);
    const [ascent, descent] = [metrics.fontBoundingBoxAscent, metrics.fontBoundingBoxDescent];
    const lineHeight = Number.parseFloat(values['line-height']) || ascent + descent;
    // The picture has a margin for glyphs that overhang.
    const margin = size / 2;
    const [width, height] = [metrics.width + 2 * margin, lineHeight + 2 * margin];
    Object.assign(canvas, { width: width * density, height: height * density });
    context.scale(density, density);
    Object.assign(context, { font }).fillText(
      word,
      margin,
      margin + (lineHeight + ascent - descent) / 2,
    );
    return tree.createBox(
      `display:inline-block;vertical-align:top;width:${width}px;height:${height}px;margin:${-margin}px;background:${paint};-webkit-mask:url("${canvas.toDataURL()}") 0 0/100% 100%`,
    );
  });
  text.replaceWith(...parts);
}

/** Resolves to the `@font-face` rules that a copy needs. */
export async function embedFonts(tree: TreeCopier, density: number): Promise<string> {
  const used = new Set([...tree.fontFamilies].flatMap(familiesIn));
  const familyOf = (face: FontFace): string => familiesIn(face.family)[0];
  const faces = [...document.fonts].filter(
    (face) => face.status === 'loaded' && used.has(familyOf(face)),
  );
  for (const face of faces) if (!embeddedFaces.has(face)) embeddedFaces.set(face, embedFace(face));
  const rules = await Promise.all(faces.map((face) => embeddedFaces.get(face)));
  const missing = faces.filter((_, index) => !rules[index]).map(familyOf);
  for (const [text, values] of missing.length > 0 ? tree.texts : []) {
    if (missing.includes(familiesIn(values['font-family'])[0]))
      replaceWords(tree, text, values, density);
  }
  return rules.join('');
}
