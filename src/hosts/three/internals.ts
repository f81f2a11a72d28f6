// Everything that we use of three.js beyond its public API, each with the reason. Check these
// against its source when it is upgraded.
import {
  type Camera,
  type IUniform,
  Material,
  Object3D,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { wrapMethod } from '../../core/wrap-method.js';

/**
 * Calls `listener` with whatever the renderer is about to render, and returns a function that
 * restores the renderer's own method. Scenes have `onBeforeRender`, but the renderer has no such
 * hook.
 */
export function watchRenders(
  renderer: WebGLRenderer,
  listener: (object: Object3D) => void,
): () => void {
  return wrapMethod(renderer, 'render', (render, object, camera) => {
    listener(object);
    render(object, camera);
  });
}

/** The source of every fragment shader that the renderer holds. It keeps only their GL handles. */
export function compiledFragmentShaders(renderer: WebGLRenderer): string[] {
  const gl = renderer.getContext();
  return (renderer.info.programs ?? []).map(({ fragmentShader }) =>
    gl.isShader(fragmentShader) ? (gl.getShaderSource(fragmentShader) ?? '') : '',
  );
}

/**
 * Makes `fresh` inherit from `source`, and keeps only the listed properties of its own. three.js's
 * `clone` is no use to us: it fails on circular `userData`, calls a subclass's constructor with no
 * arguments, and loses shader hooks.
 */
function inherit<Source extends object>(source: Source, fresh: object, kept: string[]): Source {
  const own = kept.map((name) => [name, Object.getOwnPropertyDescriptor(fresh, name)]);
  return override(Object.create(source, Object.fromEntries(own)), { _listeners: undefined });
}

/** Gives an object values of its own, without calling any setter that it inherits. */
export function override<Target extends object>(target: Target, values: object): Target {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  return target;
}

/**
 * Returns an object that draws as `source` does, whatever its class, but has its own place in the
 * scene. Its `matrixWorld` changes only when it is written to, and raycasts miss it.
 */
export function deriveObject<Source extends Object3D>(source: Source): Source {
  const identity = ['id', 'uuid', 'name', 'userData', 'parent', 'children', 'visible'];
  const matrices = ['matrixWorld', 'modelViewMatrix', 'normalMatrix', 'layers'];
  const transform = ['position', 'rotation', 'quaternion', 'scale', 'matrix'];
  const derived = inherit(source, new Object3D(), [...identity, ...matrices, ...transform]);
  const doNothing = (): void => {};
  return override(derived, {
    updateMatrixWorld: doNothing,
    updateWorldMatrix: doNothing,
    raycast: doNothing,
  });
}

/** Returns a material that follows `source` in everything that is not then overridden. */
export function deriveMaterial<Source extends Material>(source: Source): Source {
  const derived = inherit(source, new Material(), ['id', 'uuid']);
  let ownChanges = 0;
  return Object.defineProperty(derived, 'version', {
    get: () => source.version + ownChanges,
    set(version: number) {
      ownChanges = version - source.version;
    },
  });
}

/** The uniforms with which a material was last compiled, including those that its hook added. */
export function compiledUniforms(
  renderer: WebGLRenderer,
  material: Material,
): Record<string, IUniform> {
  return (
    (renderer.properties.get(material) as { uniforms?: Record<string, IUniform> }).uniforms ?? {}
  );
}

export interface SceneHooks {
  /** Installs the hooks again if the game has since assigned hooks of its own. */
  renew(): void;
  dispose(): void;
}

/**
 * Calls `listener` before each render of a scene, when its matrices are up to date and nothing has
 * been listed for drawing. A render inside another, such as a mirror's, is skipped, because the
 * outer one has already listed its objects.
 */
export function hookScene(
  scene: Scene,
  listener: (renderer: WebGLRenderer, camera: Camera) => void,
): SceneHooks {
  let depth = 0;
  let restorers: (() => void)[] = [];
  let installed: unknown[] = [];
  const dispose = (): void => {
    for (const restore of restorers) restore();
  };
  const renew = (): void => {
    if (installed[0] === scene.onBeforeRender && installed[1] === scene.onAfterRender) return;
    dispose();
    restorers = [
      wrapMethod(scene, 'onBeforeRender', (original, ...args) => {
        original(...args);
        if (depth++ > 0) return;
        // A render that throws never reaches `onAfterRender`.
        queueMicrotask(() => {
          depth = 0;
        });
        listener(args[0], args[2]);
      }),
      wrapMethod(scene, 'onAfterRender', (original, ...args) => {
        depth = Math.max(depth - 1, 0);
        original(...args);
      }),
    ];
    installed = [scene.onBeforeRender, scene.onAfterRender];
  };
  renew();
  return { renew, dispose };
}
