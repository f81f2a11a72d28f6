// Turns a slide into pixels. What it draws is measured first, which is cheap, and tells whether a
// morph that was built earlier still looks like the page.
import { createBox, growBox, setBox } from '../../../core/math/box.js';
import { isReplaced, ownTransform } from '../../page/geometry.js';
import { createContext } from '../../page/painter.js';
import type { Snapshot } from '../../page/snapshot.js';
import { boxMarks } from './box.js';
import type { Mark, Setting } from './mark.js';
import { pictureMark } from './picture.js';
import { fontOf, textMark } from './text.js';

/** Resolves once the fonts of a node's text have loaded, or have failed to. */
export async function fontsOf(node: Node): Promise<unknown> {
  if (!(node instanceof Text && node.isConnected))
    return Promise.allSettled([...node.childNodes].map(fontsOf));
  return document.fonts
    .load(fontOf(getComputedStyle(node.parentElement as Element)), node.data)
    .catch(() => {});
}

export function marksOf(node: Node, outer: Setting): Mark[] {
  // A slide may be removed while its particles fly.
  if (!node.isConnected) return [];
  if (node instanceof Text) return node.data.trim() ? [textMark(node, outer)] : [];
  if (!(node instanceof Element)) return [];
  const style = getComputedStyle(node);
  if (style.display === 'none') return [];
  const { a, b } = ownTransform(style, isReplaced(node));
  const setting = {
    ...outer,
    scale: outer.scale * Math.hypot(a, b),
    opacity: outer.opacity * +style.opacity,
    filter: style.filter === 'none' ? outer.filter : `${style.filter} ${outer.filter}`,
  };
  if (!setting.scale) return [];
  const content = isReplaced(node)
    ? [pictureMark(node, style, setting)]
    : [...node.childNodes].flatMap((child) => marksOf(child, setting));
  return [...boxMarks(node, style, setting), ...content].filter(
    ({ area }) => area[2] * area[3] > 0,
  );
}

export async function snapshotOf(marks: readonly Mark[], density: number): Promise<Snapshot> {
  const box = marks.length
    ? setBox(createBox(), Infinity, Infinity, -Infinity, -Infinity)
    : createBox();
  for (const { area, bleed, scale } of marks) {
    const [x, y, width, height] = area;
    const reach = bleed * scale;
    growBox(box, x - reach, y - reach, x + width + reach, y + height + reach);
  }
  const [x, y] = [box.left, box.top].map((edge) => Math.floor(edge * density));
  const width = Math.ceil(box.right * density) - x || 1;
  const height = Math.ceil(box.bottom * density) - y || 1;
  const painters = await Promise.all(marks.map((mark) => mark.load(density * mark.scale)));
  const context = createContext(width, height, true);
  marks.forEach(({ area, scale, opacity, filter }, index) => {
    const zoom = density * scale;
    context.save();
    context.setTransform(zoom, 0, 0, zoom, area[0] * density - x, area[1] * density - y);
    context.globalAlpha = opacity;
    // A filter's lengths take no notice of the canvas's transform.
    context.filter = filter.replace(/[\d.]+(?=px)/g, (length) => `${+length * zoom}`) || 'none';
    painters[index](context);
    context.restore();
  });
  return { pixels: context.getImageData(0, 0, width, height), x, y };
}
