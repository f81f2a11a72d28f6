import type { Element } from 'domhandler';
import { finishSmilAnimations } from './animations.js';
import { elementsIn } from './markup.js';
import { rewriteShape } from './shapes.js';
import { rewriteText } from './text.js';
import { rewriteTransform } from './transforms.js';

/**
 * Rewrites the animations, shapes, text and transforms that librsvg would draw wrongly, or throws
 * an error that names them. The styles must be inline.
 */
export function rewriteElements(path: string, root: Element): void {
  const elements = elementsIn(root);
  finishSmilAnimations(path, elements);
  for (const element of elements) rewriteShape(path, element);
  rewriteText(path, root, elements);
  // Children come first, because a group's box depends on their transforms. The root is left out,
  // because its transform places it on a web page.
  for (const element of elementsIn(root).slice(1).reverse()) rewriteTransform(path, element);
}
