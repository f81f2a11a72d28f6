// Has PixiJS's pointer follow the curve of a tube, so that a click lands on what shows under it.
import type { Container, Point, Renderer } from 'pixi.js';
import { SharedResources } from '../../core/shared-resources.js';
import { patchEvents } from './internals.js';

interface Tube {
  readonly enabled: boolean;
  /** Moves a point of the screen to the one that shows there. */
  flatten?(point: Point): void;
}

function flatten(container: Container | null | undefined, point: Point): void {
  const filters: readonly Tube[] = container?.filters ?? [];
  for (let index = filters.length - 1; index >= 0; index--) {
    if (filters[index].enabled) filters[index].flatten?.(point);
  }
}

/** Through the tubes around an object, from the outside in, but for that of the root. */
function flattenWithin(container: Container | null, point: Point): void {
  if (!container?.parent) return;
  flattenWithin(container.parent, point);
  flatten(container, point);
}

/** Acquire it for as long as a renderer has a CRT. */
export const crtPointerMappings = new SharedResources((renderer: Renderer) => {
  if (!renderer.events) return { dispose(): void {} };
  const restore = patchEvents(renderer.events, {
    // A CRT on the stage moves every position. Any other CRT moves only the positions inside it.
    onPosition: (point) => flatten(renderer.lastObjectRendered, point),
    pointWithin(container, point) {
      if (!(container.parent && container.filters?.length)) return point;
      const flat = point.clone();
      flatten(container, flat);
      return flat;
    },
    onEvent: (event) => flattenWithin(event.target, event.global),
  });
  return { dispose: restore };
});
