import { notify } from '../dom.js';

/** Calls `onFiles` with the files that are dropped or pasted anywhere on the page. */
export function listenForFiles(
  onFiles: (files: File[], target: Node) => void,
  signal: AbortSignal,
): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn);
  const onDragOver = (event: DragEvent): void => {
    event.preventDefault();
    highlight(true);
  };
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    highlight(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) onFiles(files, event.target as Node);
    else
      notify(
        'That was a link or text, not a file. Save the image first, or copy and paste it.',
        'file',
      );
  };
  const onPaste = (event: ClipboardEvent): void => {
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files, event.target as Node);
  };
  addEventListener('dragover', onDragOver, { signal });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? highlight(false), {
    signal,
  });
  addEventListener('drop', onDrop, { signal });
  addEventListener('paste', onPaste, { signal });
}
