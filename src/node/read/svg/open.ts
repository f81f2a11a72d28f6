// Opens an SVG. sharp draws SVG with librsvg, which differs from browsers, so the file is first
// rewritten to come out as it would in a browser.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { looksLikeSvg } from '../../../bake/file-type.js';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { checkFrameSize, tooLargeError } from '../../limits.js';
import { loadSharp, type SharpImage, toSharpImage } from '../../sharp.js';
import type { FrameSource } from '../source.js';
import {
  decodePixels,
  loadStill,
  notAnImageError,
  readWholeFile,
  stillSource,
  wrapDecoderErrors,
} from '../still.js';
import { checkStyleLinks, type EmbedImage, embedLinks } from './links.js';
import {
  checkDepth,
  MAX_SVG_BYTES,
  nestedTooDeeplyError,
  parseSvg,
  readMarkup,
  serialize,
} from './markup.js';
import { DPI, naturalSize, paintBackground, resizeRoot } from './size.js';

/** Matches a style sheet, and any CSS value that librsvg would misread. */
const NEEDS_INLINING =
  /<(\w+:)?style\b|\b(var|calc|color|color-mix|light-dark|(ok)?l(ab|ch))\(|\(\s*from\s|!\s*important/i;
/** Matches anything that `rewriteElements` may have to change or refuse. */
const NEEDS_REWRITING =
  /<(\w+:)?(text|set|animate)|transform-origin|pathLength|(transform|translate|rotate|scale|-path|\bd)\s*:|clip-path\s*=\s*.(?!url)/i;
const MAX_NESTING = 4;
const MAX_IMAGES = 10_000;
const MAX_CACHED_LENGTH = 2 ** 25;

/** Running totals that an SVG shares with the SVGs nested in it, so that limits cover them all. */
interface EmbedTotals {
  files: Set<string>;
  imageCount: number;
  bytes: number;
}

/**
 * Loads an SVG from bytes, so that it has no base URL from which librsvg could load other files.
 * sharp's size limits are off, because we apply our own.
 */
async function loadSvg(bytes: Buffer): Promise<SharpImage> {
  return (await loadSharp())(bytes, { density: DPI, unlimited: true, limitInputPixels: false });
}

async function measureSvg(path: string, bytes: Buffer): Promise<Size> {
  return wrapDecoderErrors(path, (await loadSvg(bytes)).metadata());
}

async function toDataUrl(
  path: string,
  bytes: Buffer,
  totals: EmbedTotals,
  depth: number,
): Promise<string> {
  const url = (type: string, data: Buffer): string =>
    `data:image/${type};base64,${data.toString('base64')}`;
  if (looksLikeSvg(bytes))
    return url('svg+xml', serialize(await prepareSvg(path, bytes, totals, depth + 1)));
  const { metadata, decode } = await loadStill(path, bytes);
  const canEmbedUnchanged =
    ['png', 'jpeg'].includes(metadata.format) &&
    metadata.space === 'srgb' &&
    !metadata.hasProfile &&
    !metadata.orientation;
  // Even an image that is embedded unchanged is decoded, to check that it is not damaged.
  const pixels = await decode();
  return canEmbedUnchanged
    ? url(metadata.format, bytes)
    : url('png', await (await toSharpImage(pixels)).png().toBuffer());
}

/** Parses an SVG, rewrites whatever librsvg would draw wrongly, and embeds its images. */
async function prepareSvg(
  path: string,
  bytes: Buffer,
  totals: EmbedTotals,
  depth = 0,
): Promise<Element> {
  if (depth > MAX_NESTING) throw tooLargeError(path, `${depth} drawings deep`, `${MAX_NESTING}`);
  const markup = readMarkup(path, bytes);
  if (!markup) throw notAnImageError(path);
  // librsvg checks the markup first, because our parser would silently repair a broken file. A bad
  // size is ignored here, since the size is set later. The style sheets are renamed, because
  // librsvg would take quadratic time to apply them.
  const withoutSheets = markup.text.replace(/(?<=<\/?(\w+:)?)style\b/g, 'title');
  await measureSvg(path, Buffer.from(withoutSheets)).catch((error: FileError) => {
    if (/Excessive depth/.test(error.message)) throw nestedTooDeeplyError(path);
    if (!/bad dimensions/.test(error.message)) throw error;
  });
  const root = parseSvg(markup.text);
  checkDepth(path, root);
  checkStyleLinks(path, root, markup.styleSheet);
  if (NEEDS_INLINING.test(markup.text))
    (await import('./styles.js')).inlineStyles(
      path,
      root,
      await naturalSize(root, async () => ({ width: 0, height: 0 })),
    );
  if (NEEDS_REWRITING.test(markup.text)) (await import('./rewrite.js')).rewriteElements(path, root);
  const embed: EmbedImage = async (picture, file) => {
    if (file) totals.files.add(file);
    if (++totals.imageCount > MAX_IMAGES)
      throw tooLargeError(path, `${totals.imageCount} pictures`, `${MAX_IMAGES}`);
    const url = await toDataUrl(file ?? path, picture, totals, depth);
    totals.bytes += url.length;
    if (totals.bytes > MAX_SVG_BYTES)
      throw tooLargeError(path, `${totals.bytes} bytes of pictures`, '256 MiB');
    return url;
  };
  await embedLinks(path, root, embed);
  return root;
}

/** A rewritten SVG. Its content is kept as text, which takes far less memory than a tree. */
interface Drawing {
  /** The root element, without its children. */
  root: Element;
  content: string;
  files: string[];
}

/** A bake opens one SVG at several sizes, so the latest is kept, unless it links to files. */
let cached: { bytes: Buffer; drawing: Drawing } | undefined;

async function readDrawing(path: string): Promise<Drawing> {
  const bytes = readWholeFile(path, MAX_SVG_BYTES);
  if (cached?.bytes.equals(bytes)) return cached.drawing;
  const totals: EmbedTotals = { files: new Set(), imageCount: 0, bytes: 0 };
  const tree = await prepareSvg(path, bytes, totals);
  const content = DomUtils.getInnerHTML(tree, { xmlMode: true });
  const drawing = { root: tree.cloneNode(), content, files: [...totals.files] };
  const isCacheable = totals.files.size === 0 && content.length <= MAX_CACHED_LENGTH;
  cached = isCacheable ? { bytes, drawing } : undefined;
  return drawing;
}

/** Serialises a root, with the markup `content` after any children that it has. */
function serializeWith(root: Element, content: string): Buffer {
  const closingTag = `</${root.name}>`;
  const markup = DomUtils.getOuterHTML(root, { xmlMode: true, selfClosingTags: false });
  return Buffer.from(markup.slice(0, -closingTag.length) + content + closingTag);
}

/**
 * Measures how far the content extends from the origin. libvips sizes an SVG that has no size by
 * the bounds of its content, so a dot is added at the origin to make the bounds start there.
 */
function measureContent(path: string, { root, content }: Drawing): Promise<Size> {
  const probe = root.cloneNode();
  const dot = '<rect xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  probe.attribs.style = `${probe.attribs.style ?? ''};width:100%;height:100%`;
  return measureSvg(path, serializeWith(probe, content + dot));
}

/** Opens an SVG at the largest size that fits in `fit`, or else at its natural size. */
export async function openSvg(path: string, fit?: Size): Promise<FrameSource> {
  const drawing = await readDrawing(path);
  const root = drawing.root.cloneNode();
  const natural = await naturalSize(root, () => measureContent(path, drawing));
  if (Math.min(natural.width, natural.height) < 0.5) {
    const reason = 'the SVG is less than a pixel across. Give it a width and a height.';
    throw new FileError(path, 'invalid', reason);
  }
  const scale = fit ? Math.min(fit.width / natural.width, fit.height / natural.height) : 1;
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const size = { width: side(natural.width), height: side(natural.height) };
  checkFrameSize(path, size);
  resizeRoot(root, natural, size);
  paintBackground(root);
  return {
    ...stillSource(size, async () =>
      decodePixels(path, await loadSvg(serializeWith(root, drawing.content))),
    ),
    kind: 'vector',
    referencedFiles: drawing.files,
  };
}
