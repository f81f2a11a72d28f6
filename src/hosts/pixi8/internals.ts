// Everything that we use of PixiJS beyond its public API, each with the reason. Check these against
// its source when it is upgraded.
import type { Container, Renderer, WebGPURenderer } from 'pixi.js';

/** Has PixiJS work out an object's colour, blend mode and visibility anew. */
const INHERIT_ALL = 15;

function moveSilently(object: Container, parent: Container | null): void {
  object.parentRenderGroup?.removeChild(object);
  object.parent = parent;
  object._updateFlags = INHERIT_ALL;
  (parent?.renderGroup ?? parent?.parentRenderGroup)?.addChild(object);
}

/**
 * Makes an object the child of `holder` for the length of `use`. The public `addChild` would fire
 * events that the game may be listening to, and would lose the object's place among its siblings.
 */
export function lendTo(holder: Container, object: Container, use: () => void): void {
  const { parent, parentRenderLayer } = object;
  object.parentRenderLayer = null;
  holder.children.push(object);
  moveSilently(object, holder);
  try {
    use();
  } finally {
    holder.children.pop();
    moveSilently(object, parent);
    object.parentRenderLayer = parentRenderLayer;
  }
}

/**
 * An object's colour within its render group, as 0xAABBGGRR. The public `getGlobalTint` would count
 * ancestors that a cached or separately rendered container leaves out.
 */
export function groupColorOf(object: Container): number {
  // The root of a render group has its colour in the group's.
  return object.renderGroup ? -1 : object.groupColorAlpha;
}

/** What stands for the WebGPU frame that is being recorded, if one is. Nothing public tells. */
export function unsentFrameOf(renderer: Renderer): object | undefined {
  return (renderer as WebGPURenderer).encoder.commandEncoder ?? undefined;
}
