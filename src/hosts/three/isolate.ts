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
  const others = [...drawablesOf(scene)].filter((drawable) => !drawables.has(drawable));
  if (areOccluded && others.length > 0) {
    const { color } = renderer.state.buffers;
    color.setMask(false);
    color.setLocked(true);
    try {
      renderWithout(renderer, scene, camera, [...drawables]);
    } finally {
      color.setLocked(false);
      color.setMask(true);
    }
  }
  renderWithout(renderer, scene, camera, others);
}
