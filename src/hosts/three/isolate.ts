// Renders only some objects of a scene, with the usual lighting and without changing any material.
import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';

function isDrawable(object: Object3D): boolean {
  return 'material' in object;
}

/**
 * Returns the visible drawable objects among `objects` and their descendants. Objects that are not
 * in `scene` are left out.
 */
export function drawablesOf(scene: Scene, objects: readonly Object3D[] = [scene]): Set<Object3D> {
  const drawables = new Set<Object3D>();
  for (const object of objects) {
    let ancestor = object;
    while (ancestor.visible && ancestor.parent) ancestor = ancestor.parent;
    if (ancestor === scene && scene.visible)
      object.traverseVisible((drawable) => isDrawable(drawable) && drawables.add(drawable));
  }
  return drawables;
}

/**
 * Renders a scene without its background and without `excluded`. Objects are excluded by clearing
 * their layers, because setting `visible` would also hide their children and any lights among them.
 */
function renderWithout(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  excluded: readonly Object3D[],
): void {
  const { background } = scene;
  const masks = excluded.map(({ layers }) => layers.mask);
  for (const { layers } of excluded) layers.disableAll();
  scene.background = null;
  try {
    renderer.render(scene, camera);
  } finally {
    scene.background = background;
    excluded.forEach(({ layers }, index) => {
      layers.mask = masks[index];
    });
  }
}

/** Returns the scene's visible drawable objects that are not among `drawables`. */
export function othersIn(scene: Scene, drawables: ReadonlySet<Object3D>): Object3D[] {
  return [...drawablesOf(scene)].filter((drawable) => !drawables.has(drawable));
}

/** Runs `draw` with writes to colour or to depth held on or off, whatever each material asks. */
export function withLockedMask(
  renderer: WebGLRenderer,
  name: 'color' | 'depth',
  isWritten: boolean,
  draw: () => void,
): void {
  const buffer = renderer.state.buffers[name];
  buffer.setMask(isWritten);
  buffer.setLocked(true);
  try {
    draw();
  } finally {
    buffer.setLocked(false);
    buffer.setMask(true);
  }
}

/** Draws all of a scene but `drawables` into the current target's depth buffer only. */
export function renderOccluders(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  drawables: ReadonlySet<Object3D>,
): void {
  withLockedMask(renderer, 'color', false, () =>
    renderWithout(renderer, scene, camera, [...drawables]),
  );
}

/**
 * Draws `drawables` into the renderer's current target. If `areOccluded` is set, the rest of the
 * scene is first drawn into the depth buffer only, so that it hides whatever is behind it.
 */
export function renderAlone(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  drawables: ReadonlySet<Object3D>,
  areOccluded: boolean,
): void {
  const others = othersIn(scene, drawables);
  if (areOccluded && others.length > 0) renderOccluders(renderer, scene, camera, drawables);
  renderWithout(renderer, scene, camera, others);
}
