// Runs one save at a time. A save belongs to the site rather than to a page, so it goes on while the
// visitor looks at other pages.
import { clearNotices, el, notify, singleClickButton } from '../dom.js';
import type { EncodedFile, ExportJob } from './export-job.js';
import { download } from './save.js';

let isSaving = false;

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Encodes and downloads a file, and shows its progress. The promise never rejects. */
export async function saveInBackground(
  name: string,
  encode: (control: Pick<ExportJob, 'signal' | 'onProgress'>) => Promise<EncodedFile>,
): Promise<void> {
  if (isSaving)
    return notify('A file is being saved already. Wait for it, or cancel it.', 'export');
  const cancellation = new AbortController();
  const { signal } = cancellation;
  const bar = el('progress', { ariaLabel: 'Saving', value: 0 });
  // The panel may appear under the pointer, between the two clicks of a double click.
  const cancel = singleClickButton('Cancel', () => cancellation.abort());
  const panel = el(
    'section',
    { className: 'progress' },
    el('p', {}, `Saving ${name}`),
    bar,
    cancel,
  );
  isSaving = true;
  clearNotices('export');
  document.querySelector('#notices')?.append(panel);
  addEventListener('beforeunload', askBeforeLeaving);
  try {
    const { blob, extension } = await encode({
      signal,
      onProgress: (value) => Object.assign(bar, { value }),
    });
    signal.throwIfAborted();
    download(blob, name + extension);
  } catch (error) {
    if (!signal.aborted) notify(`It could not be saved. ${(error as Error).message}`, 'export');
  } finally {
    isSaving = false;
    panel.remove();
    removeEventListener('beforeunload', askBeforeLeaving);
  }
}
