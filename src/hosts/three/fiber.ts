// What we use of react-three-fiber, which we do not import. It keeps a record of each object that
// it manages in that object's `__r3f` property. Check this against its source when it is upgraded.
import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';

export interface FiberState {
  readonly gl: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: Camera;
  invalidate(): void;
  readonly internal: {
    /** The number of frame callbacks that have taken over rendering. */
    readonly priority: number;
    /** What `useFrame` calls. It returns a function that unsubscribes. */
    subscribe(
      callback: { current(state: FiberState, seconds: number): void },
      priority: number,
      store: FiberStore,
    ): () => void;
  };
}

export interface FiberStore {
  getState(): FiberState;
}

export interface FiberRecord {
  readonly root: FiberStore;
  /** This is null until React commits the object. */
  readonly parent: FiberRecord | null;
  readonly props: { readonly attach?: unknown };
}

export function fiberRecordOf(object: object): FiberRecord | undefined {
  return (object as { __r3f?: FiberRecord }).__r3f;
}

/**
 * Whether React has an object mounted. StrictMode runs every effect's cleanup once while its
 * component stays mounted, so disposing of such an object must not end it.
 */
export function isMountedByReact(object: object): boolean {
  return !!fiberRecordOf(object)?.parent;
}

/** Asks for another frame of the canvas that shows an object, for `frameloop="demand"`. */
export function requestFrame(object: Object3D): void {
  const record = fiberRecordOf(object);
  if (record) record.root.getState().invalidate();
  else if (object.parent) requestFrame(object.parent);
}

/** Calls `listener` each time that react-three-fiber takes an object into its tree. */
export function watchFiberRecord(object: object, listener: (record: FiberRecord) => void): void {
  // The record is removed with `delete`, which would also remove a setter on the object itself.
  const watcher = Object.create(Object.getPrototypeOf(object), {
    __r3f: {
      set(record: FiberRecord): void {
        const field = { value: record, configurable: true, writable: true };
        Object.defineProperty(object, '__r3f', field);
        listener(record);
      },
    },
  });
  Object.setPrototypeOf(object, watcher);
}
