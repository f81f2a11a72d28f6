// An image is a document of its own, which the page's styles and sprites do not reach. So an inline
// SVG takes them along.

const INHERITED =
  /^(color|fill|stroke|marker-|font-|paint-order|text-anchor|letter-spacing|shape-rendering|clip-rule)/;
const OWN =
  /^(display|opacity|stop-|flood-|transform|rotate|scale|translate|filter|clip-path|mask-image|mix-blend-mode|vector-effect|dominant-baseline)/;

function styledCopy(
  element: Element,
  names: readonly string[],
  parentStyle?: CSSStyleDeclaration,
): SVGElement {
  const copy = element.cloneNode() as SVGElement;
  const style = getComputedStyle(element);
  for (const name of names) {
    const value = style.getPropertyValue(name);
    // What is inherited is left so, since a `<use>` may give it another value.
    const isSet = INHERITED.test(name)
      ? value !== parentStyle?.getPropertyValue(name) &&
        !/^currentcolor$/i.test(`${element.getAttribute(name)}`)
      : parentStyle && (value !== 'none' || name === 'display');
    if (isSet) copy.style?.setProperty(name, value);
  }
  for (const child of element.childNodes) {
    copy.append(child instanceof Element ? styledCopy(child, names, style) : child.cloneNode());
  }
  return copy;
}

export function serialize(node: Node): string {
  return new XMLSerializer().serializeToString(node);
}

/** The markup of an SVG as it looks on the page, at a size in CSS pixels. */
export function markupOf(svg: SVGSVGElement, width: number, height: number): string {
  const names = [...getComputedStyle(svg)].filter((name) => INHERITED.test(name) || OWN.test(name));
  const copy = styledCopy(svg, names);
  // Whoever draws it applies its box's own look.
  copy.style.cssText += `;width:${width}px;height:${height}px;margin:0;padding:0;border:0;opacity:1;transform:none;scale:none;rotate:none;filter:none;background:none`;
  copy.setAttribute('width', `${width}`);
  copy.setAttribute('height', `${height}`);
  const defs = copy.appendChild(document.createElementNS(svg.namespaceURI, 'defs'));
  const seen = new Set<string>();
  const parts = [copy];
  for (const part of parts) {
    for (const [, id] of serialize(part).matchAll(/(?:href="|url\((?:&quot;|')?)#([^"&')]+)/g)) {
      const used = (svg.getRootNode() as Document).getElementById(id);
      if (!used?.parentElement || svg.contains(used) || seen.has(id)) continue;
      seen.add(id);
      parts.push(defs.appendChild(styledCopy(used, names, getComputedStyle(used.parentElement))));
    }
  }
  return serialize(copy);
}

/** `failure` is the message if it does not load. */
export async function loadImage(src: string, failure: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  await image.decode().catch((cause) => {
    throw new Error(failure, { cause });
  });
  return image;
}

export function loadMarkup(markup: string): Promise<HTMLImageElement> {
  return loadImage(
    `data:image/svg+xml,${encodeURIComponent(markup)}`,
    `It could not be drawn. A Content Security Policy must allow "img-src data:".`,
  );
}
