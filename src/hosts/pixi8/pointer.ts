// Has PixiJS's pointer follow the curve of a tube, so that a click lands on what shows under it.
import type {
  Container,
  EventSystem,
  FederatedEvent,
  FederatedMouseEvent,
  Point,
  Renderer,
} from 'pixi.js';
import { wrapMethod } from '../../core/playback/wrap.js';
import { SharedDevices } from '../../gpu/shared-devices.js';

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

type HitTest = (container: Container, mode: unknown, at: Point, ...rest: unknown[]) => unknown;

function bendEvents(renderer: Renderer, events: EventSystem): (() => void)[] {
  // These three are protected, and nothing public lies between a container and its children.
  const boundary = events.rootBoundary as unknown as {
    hitTestRecursive: HitTest;
    hitTestMoveRecursive: HitTest;
    createPointerEvent(...args: unknown[]): FederatedEvent & FederatedMouseEvent;
  };
  const testWithin = (
    test: HitTest,
    ...[container, mode, at, ...rest]: Parameters<HitTest>
  ): unknown => {
    if (!(container.parent && container.filters?.length)) return test(container, mode, at, ...rest);
    const flat = at.clone();
    flatten(container, flat);
    return test(container, mode, flat, ...rest);
  };
  return [
    // A tube on the stage bends every position. Any other bends only what is inside it.
    wrapMethod(events, 'mapPositionToPoint', (map, point, x, y) => {
      map(point, x, y);
      flatten(renderer.lastObjectRendered, point as Point);
    }),
    wrapMethod(boundary, 'hitTestRecursive', testWithin),
    wrapMethod(boundary, 'hitTestMoveRecursive', testWithin),
    wrapMethod(boundary, 'createPointerEvent', (create, ...args) => {
      const event = create(...args);
      flattenWithin(event.target, event.global);
      return event;
    }),
  ];
}

/** Acquire it for as long as a renderer has a tube. */
export const bentPointers = new SharedDevices((renderer: Renderer) => {
  const undoings = renderer.events ? bendEvents(renderer, renderer.events) : [];
  return {
    dispose(): void {
      for (const undo of undoings) undo();
    },
  };
});
