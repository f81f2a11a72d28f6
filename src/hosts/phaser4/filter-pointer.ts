// Follows a pointer through the CRTs among the filters of a camera or a game object.
import type { PointLike } from '../../core/math/point.js';
import type { Size } from '../../core/math/size.js';
import { type Camera, type GameObject, Phaser } from './engine.js';

type Placed = GameObject & Phaser.GameObjects.Image;

interface DistortingFilter extends Phaser.Filters.Controller {
  toSource?(point: PointLike, size: Size): PointLike;
}

function activeFiltersOf(camera: Camera): DistortingFilter[] {
  return camera.filters.internal.getActive();
}

/**
 * Undoes the CRTs among a camera's filters, for a point measured from the camera's top left. Each
 * filter draws on a picture that its own padding, and that of the filters before it, has enlarged.
 */
export function undistortThroughFilters(camera: Camera, point: PointLike): PointLike {
  let area = { x: 0, y: 0, width: camera.width, height: camera.height };
  const steps = activeFiltersOf(camera).map((filter) => {
    const { x, y, width, height } = filter.getPaddingCeil();
    area = {
      x: area.x + x,
      y: area.y + y,
      width: area.width + width,
      height: area.height + height,
    };
    return { filter, area };
  });
  return steps.reduceRight((shown, { filter, area }) => {
    if (!(filter.toSource && area.width > 0 && area.height > 0)) return shown;
    const { x, y } = filter.toSource({ x: shown.x - area.x, y: shown.y - area.y }, area);
    return { x: x + area.x, y: y + area.y };
  }, point);
}

/** The object and those of its ancestors that have a CRT, outermost first. */
export function crtOwnersOf(object: GameObject): GameObject[] {
  const list = object.displayList;
  const parent = object.parentContainer ?? (list instanceof Phaser.GameObjects.Layer && list);
  const owners = parent ? crtOwnersOf(parent as GameObject) : [];
  const hasCrt =
    object.willRenderFilters?.() && activeFiltersOf(object.filterCamera).some((f) => f.toSource);
  return hasCrt ? [...owners, object] : owners;
}

/** Undoes an object's CRTs, for a point on the canvas at which `camera` shows that object. */
export function undistortOnObject(owner: GameObject, camera: Camera, point: PointLike): PointLike {
  const { filterCamera } = owner;
  // The filters of an object with no size cover the camera's whole view.
  if (owner.filtersFocusContext) {
    const inView = { x: point.x - camera.x, y: point.y - camera.y };
    const { x, y } = undistortThroughFilters(filterCamera, inView);
    return { x: x + camera.x, y: y + camera.y };
  }
  const { parentContainer, flipX, flipY } = owner as Placed;
  const parent = parentContainer?.getWorldTransformMatrix();
  const toCanvas = Phaser.GameObjects.GetCalcMatrix(owner, camera, parent)
    .calc.scale(flipX ? -1 : 1, flipY ? -1 : 1)
    .translate(
      -filterCamera.width * filterCamera.originX,
      -filterCamera.height * filterCamera.originY,
    );
  const shown = toCanvas.applyInverse(point.x, point.y);
  // An object that is scaled to nothing has no inverse.
  if (!Number.isFinite(shown.x + shown.y)) return point;
  const { x, y } = undistortThroughFilters(filterCamera, shown);
  return toCanvas.transformPoint(x, y);
}
