// Corrects PixiJS's pointer positions for a CRT's curvature, so that a click hits the object that
// appears under the pointer.
import type { Container, Point, Renderer } from 'pixi.js';
import { SharedResources } from '../../core/shared-resources.js';
import { patchEvents } from './internals.js';

interface DistortingFilter {
  readonly enabled: boolean;
  /** Replaces a point on the screen with the point of the undistorted picture shown there. */
  undistort?(point: Point): void;
}

function undistort(container: Container | null | undefined, point: Point): void {
  const filters: readonly DistortingFilter[] = container?.filters ?? [];
  for (let index = filters.length - 1; index >= 0; index--) {
    if (filters[index].enabled) filters[index].undistort?.(point);
  }
}

/**
 * Undistorts a point through the CRTs on an object and its ancestors, outermost first. The root is
 * skipped, because `onPosition` has already handled its CRTs.
 */
function undistortThroughAncestors(container: Container | null, point: Point): void {
  if (!container?.parent) return;
  undistortThroughAncestors(container.parent, point);
  undistort(container, point);
}

/** Keeps a renderer's event system patched. Each CRT filter holds a reference while it lives. */
export const crtPointerMappings = new SharedResources((renderer: Renderer) => {
  if (!renderer.events) return { dispose(): void {} };
  const restore = patchEvents(renderer.events, {
    // A CRT on the stage moves every position. Any other CRT moves only the positions inside it.
    onPosition: (point) => undistort(renderer.lastObjectRendered, point),
    pointWithin(container, point) {
      if (!(container.parent && container.filters?.length)) return point;
      const undistorted = point.clone();
      undistort(container, undistorted);
      return undistorted;
    },
    onEvent: (event) => undistortThroughAncestors(event.target, event.global),
  });
  return { dispose: restore };
});
