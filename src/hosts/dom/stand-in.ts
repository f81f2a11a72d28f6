// Shows the copy of an element that the page has removed in mid-dissolve. The copy is live HTML in a
// shadow root, so it is on screen by the next paint, even if the particles are not ready yet.
import type { Copy } from '../page/capture/copy.js';
import { copyFrame } from '../page/capture/resources.js';
import type { Visibility } from '../page/element-morph.js';

export class StandIn {
  /** An element of the copy's size. */
  readonly element = document.createElement('div');

  constructor({ root, tree, placement }: Copy) {
    const { width, height } = placement;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(tree.css);
    const content = document.importNode(root, true);
    const originals = root.querySelectorAll('img');
    content.querySelectorAll('img').forEach((image, index) => {
      const source = tree.pictures.get(originals[index])?.element as HTMLCanvasElement &
        HTMLImageElement;
      if (!source) return;
      if (source.localName === 'img') image.src = source.currentSrc;
      else image.replaceWith(Object.assign(copyFrame(source), { className: image.className }));
    });
    const shadow = this.element.attachShadow({ mode: 'closed' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(content);
    this.element.inert = true;
    this.element.style.cssText = `all:initial;position:absolute;overflow:clip;width:${width}px;height:${height}px`;
  }

  apply({ opacity, clipPaths }: Visibility, x: number, y: number): void {
    const clipPath = clipPaths?.get(this.element) ?? '';
    Object.assign(this.element.style, { opacity, clipPath, left: `${x}px`, top: `${y}px` });
  }
}

/**
 * Calls `measure` with a removed element back where it was, so that its copy can be completed. The
 * browser does not paint meanwhile. `records` are the page's mutations, which include the removal.
 */
export function withElementRestored(
  element: Element,
  records: MutationRecord[],
  measure: () => void,
): void {
  const removal = records.findLast(
    ({ target, removedNodes }) =>
      target.isConnected && [...removedNodes].some((node) => node.contains(element)),
  );
  let top: Node = element;
  while (top.parentNode) top = top.parentNode;
  if (!removal || ![...removal.removedNodes].includes(top)) return;
  const { target, previousSibling } = removal;
  target.insertBefore(
    top,
    previousSibling?.parentNode === target ? previousSibling.nextSibling : target.firstChild,
  );
  try {
    measure();
  } finally {
    target.removeChild(top);
  }
}
