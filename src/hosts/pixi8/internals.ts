// Everything that we use of PixiJS beyond its public API, each with the reason. Check these against
// its source when it is upgraded.
import type {
  Buffer,
  BufferImageSource,
  Container,
  EventSystem,
  FederatedEvent,
  FederatedMouseEvent,
  Geometry,
  GPU,
  Point,
  Renderer,
  WebGPURenderer,
} from 'pixi.js';
import { wrapMethod } from '../../core/wrap-method.js';
import { VERSION } from './engine.js';

/** The update flags that make PixiJS recompute an object's colour, blend mode and visibility. */
const ALL_UPDATE_FLAGS = 15;

function reparentSilently(object: Container, parent: Container | null): void {
  object.parentRenderGroup?.removeChild(object);
  object.parent = parent;
  object._updateFlags = ALL_UPDATE_FLAGS;
  (parent?.renderGroup ?? parent?.parentRenderGroup)?.addChild(object);
}

/**
 * Makes an object the child of `holder` while `use` runs. The public `addChild` would fire events
 * that the game may be listening to, and would lose the object's place among its siblings.
 */
export function withTemporaryParent(holder: Container, object: Container, use: () => void): void {
  const { parent, parentRenderLayer } = object;
  object.parentRenderLayer = null;
  holder.children.push(object);
  reparentSilently(object, holder);
  try {
    use();
  } finally {
    holder.children.pop();
    reparentSilently(object, parent);
    object.parentRenderLayer = parentRenderLayer;
  }
}

/**
 * An object's colour within its render group, as 0xAABBGGRR. The public `getGlobalTint` would count
 * ancestors that a cached or separately rendered container leaves out.
 */
export function groupColorOf(object: Container): number {
  // The root of a render group counts as opaque white (-1), as the group applies its colour.
  return object.renderGroup ? -1 : object.groupColorAlpha;
}

/**
 * Returns the command encoder of the WebGPU frame that is being recorded, if there is one. No
 * public API says whether a frame is in progress.
 */
export function pendingEncoderOf(renderer: Renderer): object | undefined {
  return (renderer as WebGPURenderer).encoder.commandEncoder ?? undefined;
}

/**
 * Destroys a geometry with its buffers. On WebGL, PixiJS 8.14 keeps its vertex arrays unless told
 * that the context is lost, and throws for a buffer that has outlived a context.
 */
export function destroyGeometry(renderer: Renderer, geometry: Geometry): void {
  const { geometry: arrays, buffer: buffers } = renderer as unknown as {
    geometry?: { onGeometryDestroy?(geometry: Geometry, deletes: boolean): void };
    buffer: { getGlBuffer(buffer: Buffer): unknown; onBufferDestroy(buffer: Buffer): void };
  };
  if (arrays?.onGeometryDestroy) {
    arrays.onGeometryDestroy(geometry, true);
    for (const buffer of geometry.buffers) {
      buffers.getGlBuffer(buffer);
      buffers.onBufferDestroy(buffer.removeAllListeners());
    }
  }
  geometry.destroy(true);
}

/**
 * Makes the blend mode `none` overwrite the target on WebGPU, as it does on WebGL. PixiJS 8.14
 * blends anyway, with factors that turn everything black. Returns a function that restores
 * PixiJS's own method.
 */
export function patchBlendModeNone(renderer: Renderer): () => void {
  if (renderer.name !== 'webgpu') return () => {};
  const { state: states } = renderer as WebGPURenderer;
  return wrapMethod(states, 'getColorTargets', (getColorTargets, state, ...others) => {
    const targets = getColorTargets(state, ...others);
    return state.blend ? targets : targets.map((target) => ({ ...target, blend: undefined }));
  });
}

/**
 * Replaces PixiJS 8.14's WebGPU uploader for buffer textures, which wrongly derives the bytes per
 * row from the texture's height.
 */
export function patchBufferUploads(renderer: Renderer): void {
  if (renderer.name !== 'webgpu' || !VERSION.startsWith('8.14.')) return;
  const { _uploads } = renderer.texture as unknown as { _uploads: Record<string, object> };
  _uploads.buffer = {
    upload(
      { resource, pixelWidth, pixelHeight }: BufferImageSource,
      texture: GPUTexture,
      { device }: GPU,
    ): void {
      const bytesPerRow = resource.byteLength / pixelHeight;
      device.queue.writeTexture({ texture }, resource as BufferSource, { bytesPerRow }, [
        pixelWidth,
        pixelHeight,
      ]);
    },
  };
}

/** Calls `listener` with the options of each `renderer.clear`, for which PixiJS has no event. */
export function watchClears(
  renderer: Renderer,
  listener: (options: Parameters<Renderer['clear']>[0]) => void,
): void {
  wrapMethod(renderer, 'clear', (clear, options) => {
    listener(options);
    clear(options);
  });
}

/** The three moments at which a pointer's position can be changed. */
export interface PointerHooks {
  /**
   * Called with each position that has just been converted from the page's coordinates. May change
   * it.
   */
  onPosition(point: Point): void;
  /** Returns the point with which to hit-test a container and its children. */
  pointWithin(container: Container, point: Point): Point;
  /** Called with each new event, once its target is known. May change its `global` position. */
  onEvent(event: FederatedEvent & FederatedMouseEvent): void;
}

type HitTest = (container: Container, mode: unknown, point: Point, ...rest: unknown[]) => unknown;

/**
 * Patches the event system to call `hooks`, and returns a function that restores its own methods.
 * The boundary's three methods are protected, but no public hook lies between a container and its
 * children.
 */
export function patchEvents(events: EventSystem, hooks: PointerHooks): () => void {
  const boundary = events.rootBoundary as unknown as {
    hitTestRecursive: HitTest;
    hitTestMoveRecursive: HitTest;
    createPointerEvent(...args: unknown[]): FederatedEvent & FederatedMouseEvent;
  };
  const testWithin = (
    test: HitTest,
    ...[container, mode, point, ...rest]: Parameters<HitTest>
  ): unknown => test(container, mode, hooks.pointWithin(container, point), ...rest);
  const restorers = [
    wrapMethod(events, 'mapPositionToPoint', (map, point, x, y) => {
      map(point, x, y);
      hooks.onPosition(point as Point);
    }),
    wrapMethod(boundary, 'hitTestRecursive', testWithin),
    wrapMethod(boundary, 'hitTestMoveRecursive', testWithin),
    wrapMethod(boundary, 'createPointerEvent', (create, ...args) => {
      const event = create(...args);
      hooks.onEvent(event);
      return event;
    }),
  ];
  return () => {
    for (const restore of restorers) restore();
  };
}
