// Everything that we use of three.js beyond its public API, each with the reason. Check these
// against its source when it is upgraded.
import type { Object3D, WebGLRenderer } from 'three';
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
