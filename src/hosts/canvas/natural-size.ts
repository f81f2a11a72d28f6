/** The canvases whose CSS width is ours. */
const widened = new WeakSet<HTMLCanvasElement>();

/** Whether nothing gives a canvas a width. One that is not laid out has only what CSS states. */
function hasNoWidth(canvas: HTMLCanvasElement): boolean {
  if (canvas.getClientRects().length > 0) return canvas.clientWidth === 0;
  const { width, height } = getComputedStyle(canvas);
  return [width, height].every((side) => side === 'auto' || side === '') && !canvas.style.width;
}

/** Gives a canvas a natural size in CSS pixels that stays put however many pixels it holds. */
export function setNaturalSize(canvas: HTMLCanvasElement, width: number, height: number): void {
  const { style } = canvas;
  style.contain = 'size';
  style.aspectRatio = `${width} / ${height}`;
  style.setProperty('contain-intrinsic-size', `${width}px ${height}px`);
  const applied = canvas.isConnected ? getComputedStyle(canvas) : style;
  if (applied.getPropertyValue('contain-intrinsic-size').includes('px')) return;
  // Safari 16 has `contain` without that property, which leaves a canvas no size unless CSS gives one.
  if (widened.delete(canvas)) style.width = '';
  if (!hasNoWidth(canvas)) return;
  style.width = `${width}px`;
  widened.add(canvas);
}
