// Parses an SVG file into a tree of elements, queries that tree, and serialises it again.
import { gunzipSync } from 'node:zlib';
import { Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { damagedError, FileError, truncatedError } from '../../error.js';
import { tooLargeError } from '../../limits.js';

export const MAX_SVG_BYTES = 2 ** 28;
/** librsvg fails to draw at about 500 levels. */
const MAX_DEPTH = 400;

/** Matches a comment, an entity declaration, a style sheet link, or the opening of the root. */
const PROLOG =
  /<!--[\s\S]*?-->|<!ENTITY\s+([\w.:-]+)\s+(["'])([\s\S]*?)\2\s*>|<\?xml-stylesheet[^>]*?href=["']([^"'#]+)|<(?:\w+:)?svg[\s>/]/g;

export interface Markup {
  /** The text from the root element onwards, with the file's own entities expanded. */
  text: string;
  /** The address of a style sheet that the prolog links to. */
  styleSheet?: string;
}

function unzip(path: string, bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_SVG_BYTES });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw tooLargeError(path, 'its unzipped size', '256 MiB');
    throw code === 'Z_BUF_ERROR' ? truncatedError(path, error) : damagedError(path, message, error);
  }
}

function decodeText(path: string, bytes: Buffer): string {
  const [, declared = 'utf-8'] =
    /^<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i.exec(bytes.toString('latin1', 0, 200)) ?? [];
  try {
    return new TextDecoder(declared, { fatal: true }).decode(bytes);
  } catch (error) {
    throw damagedError(path, `its text is not ${declared}`, error);
  }
}

/** Unzips and decodes an SVG file, and reads its prolog. Returns undefined if it has no `<svg>`. */
export function readMarkup(path: string, bytes: Buffer): Markup | undefined {
  const whole = decodeText(path, bytes[0] === 0x1f ? unzip(path, bytes) : bytes);
  // Illustrator declares its namespaces and styles as entities.
  const entities = new Map<string, string>();
  let styleSheet: string | undefined;
  for (const { 0: found, 1: name, 3: value, 4: link, index } of whole.matchAll(PROLOG)) {
    if (name) entities.set(name, value);
    styleSheet ??= link;
    if (/^<[!?]/.test(found)) continue;
    let length = whole.length;
    const text = whole.slice(index).replace(/&([\w.:-]+);/g, (reference, key) => {
      length += entities.get(key)?.length ?? 0;
      if (length > MAX_SVG_BYTES)
        throw tooLargeError(path, 'its size with its entities', '256 MiB');
      return entities.get(key) ?? reference;
    });
    return { text, styleSheet };
  }
}

export function parseSvg(text: string): Element {
  return parseDocument(text, { xmlMode: true }).children.find(DomUtils.isTag) as Element;
}

export function nestedTooDeeplyError(path: string): FileError {
  return tooLargeError(path, 'the depth to which its elements are nested', `${MAX_DEPTH} levels`);
}

export function checkDepth(path: string, root: Element): void {
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) throw nestedTooDeeplyError(path);
    level = level.flatMap(({ children }) => children.filter(DomUtils.isTag));
  }
}

export function createElement(
  name: string,
  attribs: Record<string, string>,
  children: Element[] = [],
): Element {
  const element = new Element(name, attribs);
  for (const child of children) DomUtils.appendChild(element, child);
  return element;
}

export function serialize(root: Element): Buffer {
  return Buffer.from(DomUtils.getOuterHTML(root, { xmlMode: true }));
}

export function localNameOf({ name }: Element): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Returns the root and all its descendants, in document order. */
export function elementsIn(root: Element): Element[] {
  return DomUtils.findAll(() => true, [root]);
}

/** Returns the name of an element's link attribute: `href`, with or without an XLink prefix. */
export function hrefAttributeOf({ attribs }: Element): string {
  return 'href' in attribs
    ? 'href'
    : (Object.keys(attribs).find((key) => key.endsWith(':href')) ?? 'href');
}

/** Maps each id, written as a link such as `#logo`, to the first element that has it. */
export function indexById(elements: Element[]): Map<string, Element> {
  return new Map(elements.toReversed().map((element) => [`#${element.attribs.id}`, element]));
}

export function cannotDrawError(path: string, what: string, hint: string): FileError {
  return new FileError(path, 'unsupported', `${what} cannot be drawn. ${hint}`);
}

export function styleTextIn(root: Element): string {
  return DomUtils.textContent(
    elementsIn(root).filter((element) => localNameOf(element) === 'style'),
  );
}
