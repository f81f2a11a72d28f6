// sharp draws SVG with librsvg. The file is first rewritten, so that it comes out as in a browser.
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Size } from '../../../core/math/size.js';
import { FileError } from '../../error.js';
import { checkFrameSize, tooLarge } from '../../limits.js';
import { type Image, imageOf, loadSharp } from '../../sharp.js';
import { looksLikeSvg } from '../sniff.js';
import type { Source } from '../source.js';
import { blameDecoder, loadStill, notAnImage, readWhole, stillSource, toPixels } from '../still.js';
import { checkStyleLinks, type Embed, embedLinks } from './links.js';
import { MAX_SVG_BYTES, parseSvg, readMarkup, serialize } from './markup.js';
import { DPI, naturalSize, paintBackground, resizeRoot } from './size.js';

/** The signs of CSS that librsvg would misread, and of a rule that may size the drawing. */
const NEEDS_INLINING =
  /\b(var|calc|color|color-mix|light-dark|(ok)?l(ab|ch))\(|\(\s*from\s|@(media|layer|supports|property)|(svg|:root)\s*\{/i;
const MAX_NESTING = 4;
const MAX_PICTURES = 10_000;

/** What a drawing shares with those inside it. */
interface Tally {
  files: Set<string>;
  pictures: number;
  bytes: number;
}

/** Given as bytes, an SVG has no base from which to load anything. We set its limits ourselves. */
async function load(bytes: Buffer): Promise<Image> {
  return (await loadSharp())(bytes, { density: DPI, unlimited: true, limitInputPixels: false });
}

async function measure(path: string, bytes: Buffer): Promise<Size> {
  return blameDecoder(path, (await load(bytes)).metadata());
}

async function toDataUrl(
  path: string,
  bytes: Buffer,
  tally: Tally,
  depth: number,
): Promise<string> {
  const url = (type: string, data: Buffer): string =>
    `data:image/${type};base64,${data.toString('base64')}`;
  if (looksLikeSvg(bytes))
    return url('svg+xml', serialize(await prepare(path, bytes, tally, depth + 1)));
  const { about, decode } = await loadStill(path, bytes);
  const isPlain =
    ['png', 'jpeg'].includes(about.format) &&
    about.space === 'srgb' &&
    !about.hasProfile &&
    !about.orientation;
  // Even one that can stay as it is must be decoded, to know that it is whole.
  const pixels = await decode();
  return isPlain
    ? url(about.format, bytes)
    : url('png', await (await imageOf(pixels)).png().toBuffer());
}

async function prepare(path: string, bytes: Buffer, tally: Tally, depth = 0): Promise<Element> {
  if (depth > MAX_NESTING) throw tooLarge(path, `${depth} drawings deep`, `${MAX_NESTING}`);
  const markup = readMarkup(path, bytes);
  if (!markup) throw notAnImage(path);
  // Our parser would mend a broken file, where librsvg's refuses it. The size is settled later.
  await measure(path, Buffer.from(markup.text)).catch((error: FileError) => {
    if (!/bad dimensions/.test(error.message)) throw error;
  });
  const root = parseSvg(markup.text);
  checkStyleLinks(path, root, markup.styleSheet);
  if (NEEDS_INLINING.test(markup.text))
    (await import('./styles.js')).inlineStyles(
      path,
      root,
      await naturalSize(root, async () => ({ width: 0, height: 0 })),
    );
  const embed: Embed = async (picture, file) => {
    if (file) tally.files.add(file);
    if (++tally.pictures > MAX_PICTURES)
      throw tooLarge(path, `${tally.pictures} pictures`, `${MAX_PICTURES}`);
    const url = await toDataUrl(file ?? path, picture, tally, depth);
    tally.bytes += url.length;
    if (tally.bytes > MAX_SVG_BYTES)
      throw tooLarge(path, `${tally.bytes} bytes of pictures`, '256 MiB');
    return url;
  };
  await embedLinks(path, root, embed);
  return root;
}

/** libvips gives an SVG with no size that of its ink, so a dot at the origin makes that its reach. */
function measureInk(path: string, root: Element): Promise<Size> {
  const probe = root.cloneNode(true);
  const dot = parseSvg('<rect xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');
  DomUtils.appendChild(probe, dot);
  probe.attribs.style = `${probe.attribs.style ?? ''};width:100%;height:100%`;
  return measure(path, serialize(probe));
}

/** `fit` is the size in which to draw it as large as it goes. */
export async function openSvg(path: string, fit?: Size): Promise<Source> {
  const tally: Tally = { files: new Set(), pictures: 0, bytes: 0 };
  const root = await prepare(path, readWhole(path, MAX_SVG_BYTES), tally);
  const natural = await naturalSize(root, () => measureInk(path, root));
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
    ...stillSource(size, async () => toPixels(path, await load(serialize(root)))),
    kind: 'vector',
    companions: [...tally.files],
  };
}
