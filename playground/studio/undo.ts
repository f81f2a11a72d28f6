import { button, group } from '../dom.js';
import type { StudioComponent } from './component.js';
import type { StudioState } from './state.js';

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

export function createUndo(state: StudioState, signal: AbortSignal): StudioComponent {
  const { history } = state;
  const undo = button('Undo', () => history.undo(), 'quiet');
  const redo = button('Redo', () => history.redo(), 'quiet');
  const onKey = (event: KeyboardEvent): void => {
    // A text field has its own undo, so the shortcut is left to the browser there.
    const isTyping = isTextField(event.target);
    if (isTyping || event.key?.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    history[event.shiftKey ? 'redo' : 'undo']();
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  // These events end an edit: a slider is released, a field is left, or a button is pressed. They
  // reach the window after the control has handled them.
  for (const type of ['change', 'focusout'])
    addEventListener(type, () => history.endEdit(), { signal });
  addEventListener('click', ({ target }) => isTextField(target) || history.endEdit(), { signal });
  return {
    element: group('undo', 'History', undo, redo),
    refresh() {
      undo.disabled = !history.canUndo;
      redo.disabled = !history.canRedo;
    },
  };
}
