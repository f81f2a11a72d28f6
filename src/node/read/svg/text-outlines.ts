// Turns text into paths with resvg, for the layouts that librsvg lacks: text on a path, a position
// for each letter, `textLength` and the like. resvg is given only the layout, with a different fill
// colour for each span that has its own paint. The colours then tell which paths belong to which
// span, and the paths inherit the real paint from the original elements.
import type { Element, Text } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { list } from 'postcss';
import { tooLargeError } from '../../limits.js';
import { boundsOfPaths, copyGeometry, pathLengthOf, simplify } from './geometry.js';
import {
  cannotDrawError,
  createElement,
  elementsIn,
  hrefAttributeOf,
  indexById,
  localNameOf,
} from './markup.js';
import { inheritedProperty, isHidden, lineageOf, propertyOf, setProperty } from './properties.js';
import { fontSizeOf, resolveLength } from './size.js';

const POSITIONS = ['x', 'y', 'dx', 'dy', 'rotate'];
const OWN_LAYOUT = [
  ...POSITIONS,
  'textLength',
  'lengthAdjust',
  'startOffset',
  'display',
  'baseline-shift',
  'alignment-baseline',
  'text-decoration',
];
const INHERITED_LAYOUT = [
  'font-style',
  'font-variant',
  'font-weight',
  'font-stretch',
  'letter-spacing',
  'word-spacing',
  'text-anchor',
  'dominant-baseline',
  'writing-mode',
  'xml:space',
];
const PAINT = /\b(fill|stroke|opacity|color|visibility|paint-order)\b/;
/**
 * resvg never returns from measuring a path that is so long that its arithmetic loses precision.
 */
const MAX_GUIDE_LENGTH = 1e7;

const SANS = ['Arial', 'Liberation Sans', 'DejaVu Sans', 'Noto Sans'];
const SERIF = ['Times New Roman', 'Liberation Serif', 'DejaVu Serif', 'Noto Serif'];
const MONOSPACE = ['Menlo', 'Consolas', 'DejaVu Sans Mono', 'Liberation Mono', 'Noto Sans Mono'];
/** resvg knows no font aliases, so these are the families that systems use for the common names. */
const FONT_ALIASES = new Map([
  ['sans-serif', SANS],
  ['system-ui', ['Segoe UI', 'Helvetica Neue', ...SANS]],
  ['serif', SERIF],
  ['monospace', MONOSPACE],
  ['cursive', ['Comic Sans MS', ...SANS]],
  ['fantasy', ['Impact', ...SANS]],
  ['arial', SANS.slice(0, 2)],
  ['helvetica', ['Helvetica', ...SANS.slice(0, 2)]],
  ['times new roman', SERIF.slice(0, 2)],
  ['times', ['Times', ...SERIF.slice(0, 2)]],
  ['courier new', ['Courier New', 'Liberation Mono']],
]);

function isSpan(element: Element): boolean {
  return /^(text|tspan|textPath|a)$/.test(localNameOf(element));
}

/** Returns the text nodes that are drawn, which leaves out those of a `<title>`. */
export function textNodesIn(span: Element): Text[] {
  return span.children.flatMap((child) => {
    if (DomUtils.isCDATA(child))
      return child.children
        .filter(DomUtils.isText)
        .map((node) => Object.assign(node, { parent: span }));
    if (DomUtils.isText(child)) return child;
    return DomUtils.isTag(child) && isSpan(child) ? textNodesIn(child) : [];
  });
}

export function needsOutlines(text: Element): boolean {
  return elementsIn(text).some(
    (span) =>
      localNameOf(span) === 'textPath' ||
      span.attribs.textLength ||
      Number(span.attribs.rotate) ||
      POSITIONS.some((name) => /\S[\s,]+\S/.test(span.attribs[name] ?? '')) ||
      /middle|central|hanging|edge|mathematical/.test(
        propertyOf(span, 'alignment-baseline') ?? '',
      ) ||
      /hanging|mathematical/.test(inheritedProperty(span, 'dominant-baseline') ?? '') ||
      /[1-9]/.test(inheritedProperty(span, 'word-spacing') ?? '') ||
      inheritedProperty(span, 'font-kerning') === 'none',
  );
}

function layoutAttributesOf(span: Element): Record<string, string> {
  const families = list
    .comma(inheritedProperty(span, 'font-family') ?? '')
    .map((family) => family.replace(/["']/g, ''))
    .flatMap((family) => FONT_ALIASES.get(family.toLowerCase()) ?? family);
  const entries = [
    ...OWN_LAYOUT.map((name) => [
      name,
      name === 'rotate' ? span.attribs.rotate : propertyOf(span, name),
    ]),
    ...INHERITED_LAYOUT.map((name) => [name, inheritedProperty(span, name)]),
    ['font-family', families.join(', ')],
    ['font-size', String(fontSizeOf(span))],
    ['style', `font-kerning:${inheritedProperty(span, 'font-kerning') ?? 'auto'}`],
  ];
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** The small SVG that resvg lays out. */
interface Layout {
  path: string;
  byId: Map<string, Element>;
  /** The paths that the texts follow. */
  guides: Element[];
  /** The original span that each fill colour stands for. */
  spans: Map<string, Element>;
}

function attachGuide(textPath: Element, copy: Element, { path, byId, guides }: Layout): void {
  const target = byId.get(textPath.attribs[hrefAttributeOf(textPath)]);
  const guide = target
    ? copyGeometry(target)
    : createElement('path', { d: textPath.attribs.path ?? '' });
  if (!(pathLengthOf(guide) <= MAX_GUIDE_LENGTH))
    throw tooLargeError(path, 'the length of the path of its text', `${MAX_GUIDE_LENGTH}`);
  guide.attribs.id = `guide${guides.push(guide)}`;
  copy.attribs.href = `#${guide.attribs.id}`;
  // resvg ignores `pathLength`, so an offset in its units is given as a percentage.
  const fraction = Number(copy.attribs.startOffset) / Number(target?.attribs.pathLength);
  if (Number.isFinite(fraction)) copy.attribs.startOffset = `${100 * fraction}%`;
}

function copyForLayout(span: Element, layout: Layout): Element {
  const name = localNameOf(span).replace(/^a$/, 'tspan');
  const copy = createElement(name, layoutAttributesOf(span));
  if (name === 'text' || PAINT.test([...Object.keys(span.attribs), span.attribs.style].join())) {
    copy.attribs.fill = `#${(layout.spans.size + 1).toString(16).padStart(6, '0')}`;
    layout.spans.set(copy.attribs.fill, span);
  }
  if (name === 'textPath') attachGuide(span, copy, layout);
  for (const child of span.children) {
    if (!DomUtils.isTag(child)) DomUtils.appendChild(copy, child.cloneNode(true));
    else if (isSpan(child)) DomUtils.appendChild(copy, copyForLayout(child, layout));
  }
  return copy;
}

/** Measures a span's advance, as the distance that it moves when it is anchored at its end. */
function measureAdvance(span: Element, context: Element): number {
  const probes = ['start', 'end'].map((anchor, i) => {
    const probe = span.cloneNode(true);
    for (const each of elementsIn(probe)) {
      for (const name of [...POSITIONS, 'textLength']) delete each.attribs[name];
      Object.assign(each.attribs, { 'text-anchor': anchor, fill: `#00000${i}` });
      each.name = each === probe ? 'text' : 'tspan';
    }
    return probe;
  });
  const paths = simplify(probes, context, true);
  const [start, end] = probes.map(({ attribs }) =>
    boundsOfPaths(paths.filter((each) => each.attribs.fill === attribs.fill)),
  );
  return start.x - end.x;
}

function letterSpacingOf(copy: Element): number {
  return resolveLength(copy, copy.attribs['letter-spacing'] ?? '0', 0) || 0;
}

/** resvg applies `textLength` only to an element's own characters, and not to its children's. */
function spreadTextLength(path: string, span: Element, context: Element): void {
  const { lengthAdjust = 'spacing' } = span.attribs;
  // A browser counts the spacing after the last letter as part of the length, and resvg does not.
  const length = resolveLength(span, span.attribs.textLength ?? '', 0) - letterSpacingOf(span);
  const nodes = textNodesIn(span).filter(({ data }) => data.trim());
  if (!(length > 0) || nodes.length === 0) return;
  delete span.attribs.textLength;
  if (nodes.length === 1) {
    Object.assign((nodes[0].parent as Element).attribs, { textLength: `${length}`, lengthAdjust });
    return;
  }
  if (lengthAdjust !== 'spacing')
    throw cannotDrawError(
      path,
      'its textLength that stretches several spans',
      'Convert its text to outlines.',
    );
  const gaps = [...DomUtils.textContent(span).trim().replace(/\s+/g, ' ')].length - 1;
  const extra = (length - measureAdvance(span, context)) / gaps;
  for (const each of elementsIn(span))
    each.attribs['letter-spacing'] = String(letterSpacingOf(each) + extra);
}

/** Replaces a span by groups and paths that keep its attributes, and so its paint and transform. */
function replaceByOutlines(span: Element, outlines: Map<Element, string[]>): void {
  const painted = elementsIn(span).filter((each) => outlines.has(each));
  const children = span.children.filter(DomUtils.isTag).filter(isSpan);
  const prefix = span.name.slice(0, span.name.indexOf(':') + 1);
  const dataOf = (spans: Element[]): string =>
    spans.flatMap((each) => outlines.get(each) ?? []).join(' ');
  // A <clipPath> may hold a path, but not a group.
  const isOnePath =
    painted.every((each) => each === span) ||
    lineageOf(span).some((each) => localNameOf(each) === 'clipPath');
  for (const rule of ['fill-rule', 'clip-rule']) setProperty(span, rule, 'nonzero');
  span.name = prefix + (isOnePath ? 'path' : 'g');
  if (isOnePath) {
    span.attribs.d = dataOf(painted);
    span.children = [];
    return;
  }
  span.children = [];
  for (const child of children) replaceByOutlines(child, outlines);
  for (const child of [createElement(`${prefix}path`, { d: dataOf([span]) }), ...children])
    DomUtils.appendChild(span, child);
}

/** `elements` are all the elements of the SVG, with the root first. */
export function convertToOutlines(path: string, texts: Element[], elements: Element[]): void {
  if (texts.length === 0) return;
  const layout: Layout = { path, byId: indexById(elements), guides: [], spans: new Map() };
  const copies = texts.map((text) => copyForLayout(text, layout));
  for (const span of copies.flatMap(elementsIn)) spreadTextLength(path, span, texts[0]);
  // All the texts are laid out in one call, because each call scans the system's fonts.
  const paths = simplify([createElement('defs', {}, layout.guides), ...copies], texts[0], true);
  const outlines = new Map<Element, string[]>();
  for (const { attribs } of paths) {
    const span = layout.spans.get(attribs.fill);
    if (span && !outlines.get(span)?.push(attribs.d)) outlines.set(span, [attribs.d]);
  }
  // resvg silently draws nothing if the system has no fonts, or if the text's path is missing.
  if (
    outlines.size === 0 &&
    texts.some((text) => !isHidden(text) && DomUtils.textContent(text).trim())
  )
    throw cannotDrawError(
      path,
      'its text',
      'Check its font and its path, or convert it to outlines.',
    );
  for (const text of texts) replaceByOutlines(text, outlines);
}
