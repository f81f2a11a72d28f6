// Handles what an SVG links to. librsvg silently leaves a blank for anything that it cannot load or
// draw. So each image is embedded in a format that librsvg can draw, and any other external or
// unsupported content causes an error that names it.
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { FileError } from '../../error.js';
import { readWholeFile } from '../still.js';
import { elementsIn, hrefAttributeOf, localNameOf, styleTextIn } from './markup.js';
import { isHidden, propertyOf } from './properties.js';

/** Converts an image to a data URL. `file` is the image's path, unless it was already embedded. */
export type EmbedImage = (bytes: Buffer, file?: string) => Promise<string>;

function throwUnsupported(path: string, reason: string, cause?: unknown): never {
  throw new FileError(path, 'unsupported', reason, cause);
}

/**
 * Resolves a link to a file. Only files in the SVG's own folder, or below it, are allowed, so that
 * an untrusted SVG cannot reveal any other file.
 */
function resolveLinkedFile(path: string, link: string): string {
  const folder = realpathSync(dirname(path));
  const isInside = (file: string): boolean => {
    const relativePath = relative(folder, file);
    return !isAbsolute(relativePath) && relativePath.split(sep)[0] !== '..';
  };
  const outside = `it links to ${link}, which is not fetched, as it lies outside the SVG's folder. Embed it, or put it beside the SVG.`;
  const base = pathToFileURL(folder + sep).href;
  const url = URL.canParse(link, base) ? new URL(link, base) : undefined;
  if (url?.protocol !== 'file:' || url.host) throwUnsupported(path, outside);
  let file: string;
  try {
    file = fileURLToPath(url);
    if (isInside(file)) file = realpathSync(file);
  } catch (cause) {
    throw new FileError(path, 'missing', `it links to ${link}, but there is no such file.`, cause);
  }
  return isInside(file) ? file : throwUnsupported(path, outside);
}

async function embedLinkedImage(path: string, link: string, embed: EmbedImage): Promise<string> {
  const file = /^data:/i.test(link) ? undefined : resolveLinkedFile(path, link);
  try {
    return await embed(
      file ? readWholeFile(file) : Buffer.from(await (await fetch(link)).arrayBuffer()),
      file,
    );
  } catch (cause) {
    const what = file ? link : `embedded as ${/^[^;,]{0,40}/.exec(link)}`;
    const why = (cause as Error).message.replace(`${file ?? path}: `, '');
    return throwUnsupported(path, `its picture ${what} cannot be drawn: ${why}`, cause);
  }
}

/** Removes a <foreignObject> that has a fallback or shows nothing, and throws for any other. */
function removeForeignObject(path: string, element: Element): void {
  const hasFallback =
    localNameOf(element.parent as Element) === 'switch' && DomUtils.nextElementSibling(element);
  const drawsSomething = (inner: Element): boolean =>
    /^(img|svg)$/.test(localNameOf(inner)) || /background/.test(inner.attribs.style ?? '');
  if (
    !hasFallback &&
    (DomUtils.textContent(element).trim() || elementsIn(element).some(drawsSomething))
  ) {
    throwUnsupported(
      path,
      'its <foreignObject> holds HTML, which cannot be drawn. Export it as plain SVG or as PNG.',
    );
  }
  DomUtils.removeElement(element);
}

/**
 * Throws if the SVG needs an external style sheet, or uses a font from its own `@font-face`.
 * librsvg loads neither, and would draw the text in another font.
 */
export function checkStyleLinks(path: string, root: Element, styleSheet?: string): void {
  const css = styleTextIn(root).replace(/\/\*[\s\S]*?\*\//g, '');
  const hasText = elementsIn(root).some(
    (element) => localNameOf(element) === 'text' && DomUtils.textContent(element).trim(),
  );
  const imports = [...css.matchAll(/@import\s*(?:url\(\s*)?["']?([^"')\s]+)/gi)].map(
    ([, link]) => link,
  );
  for (const link of styleSheet ? [styleSheet, ...imports] : imports) {
    if (!hasText && /font/i.test(link)) continue;
    const hint = /font/i.test(link)
      ? 'Convert its text to outlines.'
      : 'Put the styles in the SVG.';
    throwUnsupported(
      path,
      `it links to the style sheet ${link.slice(0, 200)}, which is not fetched. ${hint}`,
    );
  }
  const FONT_FACE = /@font-face\s*\{[^}]*\}/gi;
  for (const [face] of hasText ? css.matchAll(FONT_FACE) : []) {
    const family = /font-family\s*:\s*["']?([^"';}]+)/i.exec(face)?.[1].trim();
    const uses = [
      css.replace(FONT_FACE, ''),
      ...elementsIn(root).map(
        (element) => propertyOf(element, 'font-family') ?? propertyOf(element, 'font'),
      ),
    ];
    if (family && /url\(/i.test(face) && uses.some((use) => use?.includes(family))) {
      throwUnsupported(
        path,
        `its own font "${family}" cannot be drawn. Convert its text to outlines.`,
      );
    }
  }
}

/** Throws if a style, paint, filter, mask or clip path refers to an element in another file. */
function checkExternalReferences(path: string, element: Element): void {
  const { style = '', fill, stroke, filter, mask, 'clip-path': clip } = element.attribs;
  const [, link] =
    /url\(\s*["']?(?!data:)([^"'#)\s][^"')]*#[^"')]*)/i.exec(
      [style, fill, stroke, filter, mask, clip].join(),
    ) ?? [];
  if (link)
    throwUnsupported(
      path,
      `it uses ${link.slice(0, 200)}, which is not fetched. Put that in the SVG.`,
    );
}

export async function embedLinks(path: string, root: Element, embed: EmbedImage): Promise<void> {
  const elements = elementsIn(root);
  const embedded = new Map<string, string>();
  for (const element of elements) {
    const [name, key] = [localNameOf(element), hrefAttributeOf(element)];
    const link = element.attribs[key]?.trim();
    if (name === 'foreignObject' && !isHidden(element)) removeForeignObject(path, element);
    const isImage = name === 'image' || name === 'feImage';
    const isVisible = !isHidden(element);
    if (isVisible) checkExternalReferences(path, element);
    if (!link || link.startsWith('#')) continue;
    if (name === 'use' && isVisible)
      throwUnsupported(
        path,
        `it uses ${link.slice(0, 200)}, which is not fetched. Put that shape in the SVG.`,
      );
    if (!isImage) continue;
    const embedding = embedded.get(link) ?? embedLinkedImage(path, link, embed);
    // A hidden image is still embedded, because a <use> may show it. But a failure is ignored,
    // because the image may be a tracing aid whose file no longer exists.
    element.attribs[key] = isVisible
      ? await embedding
      : await Promise.resolve(embedding).catch(() => '');
    if (element.attribs[key]) embedded.set(link, element.attribs[key]);
  }
}
