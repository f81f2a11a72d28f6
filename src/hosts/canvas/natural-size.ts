/** The canvases whose inline `width` style was set by `setNaturalSize`, and not by the page. */
const canvasesWithOurWidth = new WeakSet<HTMLCanvasElement>();

/**
 * Whether nothing gives a canvas a width. A canvas that is not laid out cannot be measured, so its
 * styles are checked instead.
 */
function hasNoWidth(canvas: HTMLCanvasElement): boolean {
  if (canvas.getClientRects().length > 0) return canvas.clientWidth === 0;
  const { width, height } = getComputedStyle(canvas);
  return [width, height].every((side) => side === 'auto' || side === '') && !canvas.style.width;
}

/** Gives a canvas a natural size in CSS pixels that does not depend on its backing store's size. */
export function setNaturalSize(canvas: HTMLCanvasElement, width: number, height: number): void {
  const { style } = canvas;
  style.contain = 'size';
  style.aspectRatio = `${width} / ${height}`;
  style.setProperty('contain-intrinsic-size', `${width}px ${height}px`);
  const applied = canvas.isConnected ? getComputedStyle(canvas) : style;
  if (applied.getPropertyValue('contain-intrinsic-size').includes('px')) return;
  // Safari 16 supports `contain` but not `contain-intrinsic-size`. There the canvas has no size
  // unless the page's CSS gives it one, so fall back to an inline width.
  if (canvasesWithOurWidth.delete(canvas)) style.width = '';
  if (!hasNoWidth(canvas)) return;
  style.width = `${width}px`;
  canvasesWithOurWidth.add(canvas);
}
