// Renders only some objects of a scene, with the usual lighting and without changing any material.
import type { Camera, Mesh, Object3D, Scene, WebGLRenderer } from 'three';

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

/** Whether drawing an object writes depth or stencil values, which can hide other objects. */
function canOcclude(object: Object3D, scene: Scene): boolean {
  return [scene.overrideMaterial ?? (object as Mesh).material]
    .flat()
    .some((material) => material?.depthWrite || material?.stencilWrite);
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

/**
 * Draws the objects that may hide `drawables` into the current target's depth buffer only, and
 * returns whether there were any. The other objects are left out, because some of them, such as a
 * `MorphMesh`, do costly work each time they are drawn.
 */
export function renderOccluders(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  drawables: ReadonlySet<Object3D>,
): boolean {
  const all = [...drawablesOf(scene)];
  const excluded = all.filter((object) => drawables.has(object) || !canOcclude(object, scene));
  if (excluded.length === all.length) return false;
  withLockedMask(renderer, 'color', false, () => renderWithout(renderer, scene, camera, excluded));
  return true;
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
  if (areOccluded) renderOccluders(renderer, scene, camera, drawables);
  const others = [...drawablesOf(scene)].filter((object) => !drawables.has(object));
  renderWithout(renderer, scene, camera, others);
}
