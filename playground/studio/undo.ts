import { button, group } from '../dom.js';
import type { Part } from './part.js';
import type { Session } from './session.js';

export function createUndo(session: Session, signal: AbortSignal): Part {
  const { history } = session;
  const move = (way: 'undo' | 'redo'): void => {
    history[way]();
    session.rebuild();
  };
  const undo = button('Undo', () => move('undo'), 'quiet');
  const redo = button('Redo', () => move('redo'), 'quiet');
  const onKey = (event: KeyboardEvent): void => {
    // A text field has an undo of its own.
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (isTyping || event.key?.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    move(event.shiftKey ? 'redo' : 'undo');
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
