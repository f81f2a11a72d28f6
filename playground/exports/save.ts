import { el } from '../dom.js';

/** The object URL is kept this long, so that any browser will have begun the download. */
const URL_LIFETIME_MS = 60_000;

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/** Downloads the canvas as a PNG. The pixels are captured at the time of the call. */
export async function savePng(canvas: HTMLCanvasElement, name: string): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not make a PNG of this picture.');
  download(blob, name);
}
