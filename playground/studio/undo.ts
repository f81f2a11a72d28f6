import { button, group } from '../dom.js';
import type { StudioComponent } from './component.js';
import type { StudioState } from './state.js';

export function createUndo(state: StudioState, signal: AbortSignal): StudioComponent {
  const { history } = state;
  const step = (direction: 'undo' | 'redo'): void => {
    history[direction]();
    state.invalidateScene();
  };
  const undo = button('Undo', () => step('undo'), 'quiet');
  const redo = button('Redo', () => step('redo'), 'quiet');
  const onKey = (event: KeyboardEvent): void => {
    // A text field has its own undo, so the shortcut is left to the browser there.
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (isTyping || event.key?.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    step(event.shiftKey ? 'redo' : 'undo');
  };
  addEventListener('keydown', onKey, { signal, capture: true });
  return {
    element: group('undo', 'History', undo, redo),
    refresh() {
      undo.disabled = !history.canUndo;
      redo.disabled = !history.canRedo;
    },
  };
}
