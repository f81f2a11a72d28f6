// Draws some objects of a scene alone, lit as usual, without changing a material.
import type { Camera, Object3D, Scene, WebGLRenderer } from 'three';

function isDrawn(object: Object3D): boolean {
  return 'material' in object;
}

/** All that is drawn in a scene of these objects and their descendants. */
export function partsOf(scene: Scene, objects: readonly Object3D[] = [scene]): Set<Object3D> {
  const parts = new Set<Object3D>();
  for (const object of objects) {
    let above = object;
    while (above.visible && above.parent) above = above.parent;
    if (above === scene && scene.visible)
      object.traverseVisible((part) => isDrawn(part) && parts.add(part));
  }
  return parts;
}

/** By their layers, since hiding an object would hide its children and its lights too. */
function renderWithout(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  left: readonly Object3D[],
): void {
  const { background } = scene;
  const masks = left.map(({ layers }) => layers.mask);
  for (const { layers } of left) layers.disableAll();
  scene.background = null;
  try {
    renderer.render(scene, camera);
  } finally {
    scene.background = background;
    left.forEach(({ layers }, index) => {
      layers.mask = masks[index];
    });
  }
}

/** Draws `parts` on the renderer's target. With `areOccluded`, the rest of the scene hides them. */
export function renderAlone(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  parts: ReadonlySet<Object3D>,
  areOccluded: boolean,
): void {
  const others = [...partsOf(scene)].filter((part) => !parts.has(part));
  if (areOccluded && others.length > 0) {
    const { color } = renderer.state.buffers;
    color.setMask(false);
    color.setLocked(true);
    try {
      renderWithout(renderer, scene, camera, [...parts]);
    } finally {
      color.setLocked(false);
      color.setMask(true);
    }
  }
  renderWithout(renderer, scene, camera, others);
}
