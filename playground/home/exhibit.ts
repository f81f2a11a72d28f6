import { button, el, group } from '../dom.js';
import { highlight } from '../studio/code.js';

export interface ExhibitAction {
  /** The line of code to show for this action. */
  code: string;
  run(): unknown;
}

/**
 * Creates an exhibit, which is a live example on the home page. It has a button for each action,
 * and shows the code of the action that ran last.
 */
export function createExhibit(
  title: string,
  content: HTMLElement,
  actions: Record<string, ExhibitAction>,
): HTMLElement {
  const line = el('code', {}, ...highlight(Object.values(actions)[0].code));
  const buttons = Object.entries(actions).map(([name, { code, run }]) =>
    button(name, () => {
      line.replaceChildren(...highlight(code));
      return run();
    }),
  );
  return el(
    'section',
    { className: 'exhibit' },
    el('h3', {}, title),
    el('div', { className: 'subject' }, content),
    group('tricks', title, ...buttons),
    el('p', { className: 'code' }, line),
  );
}
