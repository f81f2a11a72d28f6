// Turns an inline SVG into an image. An SVG image is a separate document, which cannot see the
// page's style sheets or the elements that it refers to by id, such as sprites. So the computed
// styles and the referenced elements are copied into its markup.

const INHERITED_PROPERTIES =
  /^(color|fill|stroke|marker-|font-|paint-order|text-anchor|letter-spacing|shape-rendering|clip-rule)/;
const NON_INHERITED_PROPERTIES =
  /^(display|opacity|stop-|flood-|transform|rotate|scale|translate|filter|clip-path|mask-image|mix-blend-mode|vector-effect|dominant-baseline)/;

/** Clones a subtree, and writes the computed values of the properties in `names` inline. */
function cloneWithStyles(
  element: Element,
  names: readonly string[],
  parentStyle?: CSSStyleDeclaration,
): SVGElement {
  const clone = element.cloneNode() as SVGElement;
  const style = getComputedStyle(element);
  for (const name of names) {
    const value = style.getPropertyValue(name);
    // An inherited value is not written inline, because a `<use>` may pass down a different one.
    const shouldInline = INHERITED_PROPERTIES.test(name)
      ? value !== parentStyle?.getPropertyValue(name) &&
        !/^currentcolor$/i.test(`${element.getAttribute(name)}`)
      : parentStyle && (value !== 'none' || name === 'display');
    if (shouldInline) clone.style?.setProperty(name, value);
  }
  for (const child of element.childNodes) {
    clone.append(
      child instanceof Element ? cloneWithStyles(child, names, style) : child.cloneNode(),
    );
  }
  return clone;
}

export function serialize(node: Node): string {
  return new XMLSerializer().serializeToString(node);
}

/** Returns self-contained markup for an SVG as it looks on the page, at a size in CSS pixels. */
export function standaloneSvgMarkup(svg: SVGSVGElement, width: number, height: number): string {
  const names = [...getComputedStyle(svg)].filter(
    (name) => INHERITED_PROPERTIES.test(name) || NON_INHERITED_PROPERTIES.test(name),
  );
  const clone = cloneWithStyles(svg, names);
  // The styles of the SVG's own CSS box are reset, because the caller applies them when it draws.
  clone.style.cssText += `;width:${width}px;height:${height}px;margin:0;padding:0;border:0;opacity:1;transform:none;scale:none;rotate:none;filter:none;background:none`;
  clone.setAttribute('width', `${width}`);
  clone.setAttribute('height', `${height}`);
  // Copy in each element outside the SVG that it refers to. The copies join `parts`, so that their
  // own references are followed too.
  const defs = clone.appendChild(document.createElementNS(svg.namespaceURI, 'defs'));
  const seen = new Set<string>();
  const parts = [clone];
  for (const part of parts) {
    for (const [, id] of serialize(part).matchAll(/(?:href="|url\((?:&quot;|')?)#([^"&')]+)/g)) {
      const referenced = (svg.getRootNode() as Document).getElementById(id);
      if (!referenced?.parentElement || svg.contains(referenced) || seen.has(id)) continue;
      seen.add(id);
      parts.push(
        defs.appendChild(
          cloneWithStyles(referenced, names, getComputedStyle(referenced.parentElement)),
        ),
      );
    }
  }
  return serialize(clone);
}

/** Loads and decodes an image with CORS. Rejects with `errorMessage` if that fails. */
export async function loadImage(src: string, errorMessage: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  await image.decode().catch((cause) => {
    throw new Error(errorMessage, { cause });
  });
  return image;
}

export function loadSvgMarkup(markup: string): Promise<HTMLImageElement> {
  return loadImage(
    `data:image/svg+xml,${encodeURIComponent(markup)}`,
    `It could not be drawn. A Content Security Policy must allow "img-src data:".`,
  );
}
