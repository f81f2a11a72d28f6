import { button, el, group } from '../dom.js';
import { highlight } from '../studio/code.js';

export interface Trick {
  /** The statement that does it. */
  code: string;
  run(): unknown;
}

/** Something live, a button for each thing that it does, and the line behind the last one. */
export function createExhibit(
  title: string,
  subject: HTMLElement,
  tricks: Record<string, Trick>,
): HTMLElement {
  const line = el('code', {}, ...highlight(Object.values(tricks)[0].code));
  const buttons = Object.entries(tricks).map(([name, { code, run }]) =>
    button(name, () => {
      line.replaceChildren(...highlight(code));
      return run();
    }),
  );
  return el(
    'section',
    { className: 'exhibit' },
    el('h3', {}, title),
    el('div', { className: 'subject' }, subject),
    group('tricks', title, ...buttons),
    el('p', { className: 'code' }, line),
  );
}
