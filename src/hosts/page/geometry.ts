// Measures elements on a page, taking CSS transforms and shadow trees into account.

/** Lists an element and its ancestors, nearest first, through slots and shadow hosts. */
export function selfAndAncestors(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...selfAndAncestors(parent)] : [element];
}

/**
 * Returns the rotation, scale and skew that an element's own style applies, as a 2D matrix with no
 * translation. CSS ignores transforms on an inline element unless it is a replaced element.
 */
export function ownTransform(
  { display, rotate, scale, transform }: CSSStyleDeclaration,
  isReplaced = false,
): DOMMatrix {
  const matrix = new DOMMatrix();
  if (display === 'inline' && !isReplaced) return matrix;
  // A rotation about any axis but z starts with that axis, so it parses as NaN and is ignored.
  matrix.rotateSelf(Number.parseFloat(rotate) || 0);
  if (scale && scale !== 'none') matrix.scaleSelf(...scale.split(' ', 2).map(Number));
  const { a, b, c, d } = matrix.multiply(new DOMMatrix(transform));
  return new DOMMatrix([a, b, c, d, 0, 0]);
}

/** Whether an element is a replaced element, whose content is a picture and not CSS boxes. */
export function isReplaced(element: Element): boolean {
  return element.matches('img,svg,canvas,video');
}

/** Combines the `ownTransform` of an element with those of all its ancestors. */
export function screenTransform(element: Element): DOMMatrix {
  return selfAndAncestors(element).reduce(
    (matrix, ancestor) =>
      ownTransform(getComputedStyle(ancestor), isReplaced(ancestor)).multiply(matrix),
    new DOMMatrix(),
  );
}

/**
 * Rounds a coordinate in CSS pixels to the nearest one at which a canvas can start without being
 * resampled: a whole CSS pixel, or a whole device pixel if the pixel ratio is fractional.
 */
export function snapToPixel(length: number): number {
  const stepsPerCssPixel = Number.isInteger(devicePixelRatio) ? 1 : devicePixelRatio;
  return Math.round(length * stepsPerCssPixel) / stepsPerCssPixel;
}

/** Estimates how far an element's shadows, outline and blur reach beyond its box, in CSS pixels. */
export function paintOverflowOf({
  boxShadow,
  textShadow,
  filter,
  outlineStyle,
  outlineWidth,
  outlineOffset,
}: CSSStyleDeclaration): number {
  const outline = outlineStyle === 'none' ? '' : `${outlineWidth} ${outlineOffset}`;
  const extents = `${boxShadow},${textShadow},${filter},${outline}`
    .split(',')
    .map((part) =>
      (part.match(/[\d.]+(?=px)/g) ?? []).reduce((sum, length) => sum + Number(length), 0),
    );
  // A blur fades out within three standard deviations. A filter's blur length is one standard
  // deviation, and a shadow's is two.
  return Math.max(...extents) * (filter === 'none' ? 1.5 : 3);
}

/**
 * Finds the nearest element with `background-clip: text`, starting with `element` itself. Such an
 * element's background shows only through the text inside it, as in a gradient headline.
 */
export function findTextClipElement(element: Element): Element | undefined {
  return selfAndAncestors(element).find(
    (ancestor) => getComputedStyle(ancestor).backgroundClip === 'text',
  );
}
