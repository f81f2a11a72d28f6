import { el } from '../dom.js';

/** Long enough for any browser to have begun the download. */
const MILLISECONDS_TO_KEEP = 60_000;

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_KEEP);
}

/** Takes the canvas as it is at the call. */
export async function savePng(canvas: HTMLCanvasElement, name: string): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make a PNG of this picture.');
  save(blob, name);
}
