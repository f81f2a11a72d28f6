// Rewrites, or refuses, the properties of shapes that librsvg would silently ignore.
import type { Element } from 'domhandler';
import { pathLengthOf } from './geometry.js';
import { cannotDrawError } from './markup.js';
import { inheritedProperty, isHidden, propertyOf, setProperty, styleOf } from './properties.js';

/** Matches a basic shape that clips nothing, as at the end of an animation that wipes art in. */
const CLIPS_NOTHING = /^(inset\((\s*(0|-[\d.]+)[a-z%]*)+\s*\)|circle\(\s*\d{3,}%\s*\))$/;

/** Converts dashes from the units that `pathLength` defines to the shape's own units. */
function rescaleDashes(shape: Element): void {
  const statedLength = Number(shape.attribs.pathLength);
  if (!(statedLength > 0) || !/\d/.test(inheritedProperty(shape, 'stroke-dasharray') ?? '')) return;
  // Curves measure slightly short, which would leave a gap where one dash should cover the path.
  const scale = (1.0005 * pathLengthOf(shape)) / statedLength;
  for (const name of ['stroke-dasharray', 'stroke-dashoffset']) {
    const value = inheritedProperty(shape, name) ?? '0';
    setProperty(
      shape,
      name,
      value.replace(/[\d.]+/g, (length) => (Number(length) * scale).toFixed(5)),
    );
  }
}

export function rewriteShape(path: string, element: Element): void {
  const [, data] = /^path\(\s*["']([^"']*)/.exec(styleOf(element, 'd') ?? '') ?? [];
  if (data) setProperty(element, 'd', data);
  rescaleDashes(element);
  const clip = propertyOf(element, 'clip-path') ?? '';
  const isBasicShape = /^(?!url)[a-z]+\(/i.test(clip) && !CLIPS_NOTHING.test(clip);
  if (isBasicShape && !isHidden(element))
    throw cannotDrawError(path, `its clip-path ${clip.slice(0, 80)}`, 'Use a <clipPath> element.');
  if (/\(/.test(styleOf(element, 'offset-path') ?? '') && !isHidden(element))
    throw cannotDrawError(path, 'its offset-path', 'Place the shape with a transform.');
}
