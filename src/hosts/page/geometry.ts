// Where things are on a page, through transforms and shadow trees.

/** An element and all that it is laid out in, nearest first. */
export function lineageOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...lineageOf(parent)] : [element];
}

/** How an element's own style turns and scales it, flattened and without any translation. */
export function ownTransform(
  { display, rotate, scale, transform }: CSSStyleDeclaration,
  isReplaced = false,
): DOMMatrix {
  const matrix = new DOMMatrix();
  if (display === 'inline' && !isReplaced) return matrix;
  // A turn about any other axis names that axis first, and does not parse.
  matrix.rotateSelf(Number.parseFloat(rotate) || 0);
  if (scale && scale !== 'none') matrix.scaleSelf(...scale.split(' ', 2).map(Number));
  const { a, b, c, d } = matrix.multiply(new DOMMatrix(transform));
  return new DOMMatrix([a, b, c, d, 0, 0]);
}

export function isReplaced(element: Element): boolean {
  return element.matches('img,svg,canvas,video');
}

/** The same for all the transforms from an element up to the screen. */
export function screenTransform(element: Element): DOMMatrix {
  return lineageOf(element).reduce(
    (matrix, each) => ownTransform(getComputedStyle(each), isReplaced(each)).multiply(matrix),
    new DOMMatrix(),
  );
}

/** The nearest place on which a canvas can start without being resampled. */
export function snap(length: number): number {
  const steps = Number.isInteger(devicePixelRatio) ? 1 : devicePixelRatio;
  return Math.round(length * steps) / steps;
}

/** How far an element's shadows, outline and blur may reach beyond its box. */
export function bleedOf({
  boxShadow,
  textShadow,
  filter,
  outlineStyle,
  outlineWidth,
  outlineOffset,
}: CSSStyleDeclaration): number {
  const outline = outlineStyle === 'none' ? '' : `${outlineWidth} ${outlineOffset}`;
  const reaches = `${boxShadow},${textShadow},${filter},${outline}`
    .split(',')
    .map((part) =>
      (part.match(/[\d.]+(?=px)/g) ?? []).reduce((sum, length) => sum + Number(length), 0),
    );
  // A filter's blur is a standard deviation, and a shadow's is twice one.
  return Math.max(...reaches) * (filter === 'none' ? 1.5 : 3);
}

/** The nearest element whose background shows only through the text in it. */
export function textClipperOf(element: Element): Element | undefined {
  return lineageOf(element).find((each) => getComputedStyle(each).backgroundClip === 'text');
}
