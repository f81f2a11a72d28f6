// Parses an SVG file into a tree of elements, queries that tree, and serialises it again.
import { gunzipSync } from 'node:zlib';
import type { Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { damagedError, truncatedError } from '../../error.js';
import { tooLargeError } from '../../limits.js';

export const MAX_SVG_BYTES = 2 ** 28;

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

/** Reads a property from an element's `style`, or else from the attribute of the same name. */
export function propertyOf({ attribs }: Element, name: string): string | undefined {
  const declared = [
    ...(attribs.style ?? '').matchAll(new RegExp(`(?:^|;)\\s*${name}\\s*:([^;!]*)`, 'gi')),
  ];
  return (declared.at(-1)?.[1] ?? attribs[name])?.trim();
}

export function styleTextIn(root: Element): string {
  return DomUtils.textContent(
    elementsIn(root).filter((element) => localNameOf(element) === 'style'),
  );
}
