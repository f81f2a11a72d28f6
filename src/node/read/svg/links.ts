// librsvg leaves a blank for whatever it cannot load or draw. So each picture in an SVG is made into
// one that it can, and anything else is refused by name.
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { FileError } from '../../error.js';
import { readWhole } from '../still.js';
import { elementsIn, linkKeyOf, nameOf, propertyOf, styleTextIn } from './markup.js';

/** Gives a picture as a data URL. `file` is its path, if it is not embedded. */
export type Embed = (bytes: Buffer, file?: string) => Promise<string>;

function refuse(path: string, reason: string, cause?: unknown): never {
  throw new FileError(path, 'unsupported', reason, cause);
}

function isHidden(element: Element): boolean {
  const { parent } = element;
  return (
    propertyOf(element, 'display') === 'none' ||
    (!!parent && DomUtils.isTag(parent) && isHidden(parent))
  );
}

/** Only a file in the SVG's own folder, or below it, is read: a drawing must not show any other. */
function linkedFile(path: string, link: string): string {
  const folder = realpathSync(dirname(path));
  const isInside = (file: string): boolean => {
    const way = relative(folder, file);
    return !isAbsolute(way) && way.split(sep)[0] !== '..';
  };
  const outside = `it links to ${link}, which is not fetched, as it lies outside the SVG's folder. Embed it, or put it beside the SVG.`;
  const base = pathToFileURL(folder + sep).href;
  const url = URL.canParse(link, base) ? new URL(link, base) : undefined;
  if (url?.protocol !== 'file:' || url.host) refuse(path, outside);
  let file: string;
  try {
    file = fileURLToPath(url);
    if (isInside(file)) file = realpathSync(file);
  } catch (cause) {
    throw new FileError(path, 'missing', `it links to ${link}, but there is no such file.`, cause);
  }
  return isInside(file) ? file : refuse(path, outside);
}

async function embedPicture(path: string, link: string, embed: Embed): Promise<string> {
  const file = /^data:/i.test(link) ? undefined : linkedFile(path, link);
  try {
    return await embed(
      file ? readWhole(file) : Buffer.from(await (await fetch(link)).arrayBuffer()),
      file,
    );
  } catch (cause) {
    const what = file ? link : `embedded as ${/^[^;,]{0,40}/.exec(link)}`;
    const why = (cause as Error).message.replace(`${file ?? path}: `, '');
    return refuse(path, `its picture ${what} cannot be drawn: ${why}`, cause);
  }
}

/** HTML is left out if the file has a fallback for it, or if it shows nothing. */
function dropHtml(path: string, element: Element): void {
  const hasFallback =
    nameOf(element.parent as Element) === 'switch' && DomUtils.nextElementSibling(element);
  const paints = (inner: Element): boolean =>
    /^(img|svg)$/.test(nameOf(inner)) || /background/.test(inner.attribs.style ?? '');
  if (!hasFallback && (DomUtils.textContent(element).trim() || elementsIn(element).some(paints))) {
    refuse(
      path,
      'its <foreignObject> holds HTML, which cannot be drawn. Export it as plain SVG or as PNG.',
    );
  }
  DomUtils.removeElement(element);
}

/** Text in a font of the file's own would be drawn in some other. */
export function checkStyleLinks(path: string, root: Element, styleSheet?: string): void {
  const css = styleTextIn(root).replace(/\/\*[\s\S]*?\*\//g, '');
  const hasText = elementsIn(root).some(
    (element) => nameOf(element) === 'text' && DomUtils.textContent(element).trim(),
  );
  const imports = [...css.matchAll(/@import\s*(?:url\(\s*)?["']?([^"')\s]+)/gi)].map(
    ([, link]) => link,
  );
  for (const link of styleSheet ? [styleSheet, ...imports] : imports) {
    if (!hasText && /font/i.test(link)) continue;
    const cure = /font/i.test(link)
      ? 'Convert its text to outlines.'
      : 'Put the styles in the SVG.';
    refuse(
      path,
      `it links to the style sheet ${link.slice(0, 200)}, which is not fetched. ${cure}`,
    );
  }
  const FACE = /@font-face\s*\{[^}]*\}/gi;
  for (const [face] of hasText ? css.matchAll(FACE) : []) {
    const family = /font-family\s*:\s*["']?([^"';}]+)/i.exec(face)?.[1].trim();
    const uses = [
      css.replace(FACE, ''),
      ...elementsIn(root).map(
        (element) => propertyOf(element, 'font-family') ?? propertyOf(element, 'font'),
      ),
    ];
    if (family && /url\(/i.test(face) && uses.some((use) => use?.includes(family))) {
      refuse(path, `its own font "${family}" cannot be drawn. Convert its text to outlines.`);
    }
  }
}

function checkPaints(path: string, element: Element): void {
  const { style = '', fill, stroke, filter, mask, 'clip-path': clip } = element.attribs;
  const [, link] =
    /url\(\s*["']?(?!data:)([^"'#)\s][^"')]*#[^"')]*)/i.exec(
      [style, fill, stroke, filter, mask, clip].join(),
    ) ?? [];
  if (link)
    refuse(path, `it uses ${link.slice(0, 200)}, which is not fetched. Put that in the SVG.`);
}

export async function embedLinks(path: string, root: Element, embed: Embed): Promise<void> {
  const elements = elementsIn(root);
  const embedded = new Map<string, string>();
  for (const element of elements) {
    const [name, key] = [nameOf(element), linkKeyOf(element)];
    const link = element.attribs[key]?.trim();
    if (name === 'foreignObject' && !isHidden(element)) dropHtml(path, element);
    const isPicture = name === 'image' || name === 'feImage';
    const shows = !isHidden(element);
    if (shows) checkPaints(path, element);
    if (!link || link.startsWith('#')) continue;
    if (name === 'use' && shows)
      refuse(
        path,
        `it uses ${link.slice(0, 200)}, which is not fetched. Put that shape in the SVG.`,
      );
    if (!isPicture) continue;
    const embedding = embedded.get(link) ?? embedPicture(path, link, embed);
    // A hidden picture may show through a <use>, or be a tracing aid that has long been lost.
    element.attribs[key] = shows
      ? await embedding
      : await Promise.resolve(embedding).catch(() => '');
    if (element.attribs[key]) embedded.set(link, element.attribs[key]);
  }
}
