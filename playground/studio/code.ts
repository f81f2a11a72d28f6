import { chooser, copyButton, el } from '../dom.js';
import { HOSTS, type Host } from '../snippets/index.js';
import type { Recipe } from '../snippets/recipe.js';

const TOKENS =
  /(?<comment>\/\/.*|^#.*)|(?<string>'[^']*')|(?<keyword>\b(?:import|from|const|let|new|await|function|class|extends)\b(?![.,:=-])|--[a-z-]+)|(?<number>\b(?:0x[\da-f]+|\d+(?:\.\d+)?|true|false)\b)/gm;

/** The host that the visitor last chose, on any page. */
let host: Host = 'Canvas';

export function highlight(code: string): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of code.matchAll(TOKENS)) {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    pieces.push(code.slice(end, index), el('span', { className }, text));
    end = index + text.length;
  }
  return [...pieces, code.slice(end)];
}

export function createCode(recipe: () => Recipe): { element: HTMLElement; refresh(): void } {
  const code = el('code');
  const tabs = chooser('segments', 'Code for', Object.keys(HOSTS) as Host[], (chosen) => {
    host = chosen;
    refresh();
  });
  function refresh(): void {
    tabs.mark(host);
    code.replaceChildren(...highlight(HOSTS[host](recipe())));
  }
  const bar = el(
    'div',
    { className: 'bar' },
    tabs.element,
    copyButton('Copy code', () => code.textContent),
  );
  const listing = el('pre', { tabIndex: 0, role: 'region', ariaLabel: 'Code' }, code);
  return { element: el('div', { className: 'code' }, bar, listing), refresh };
}
