import { buttonGroup, copyButton, el } from '../dom.js';
import type { EffectName } from '../settings/options.js';
import type { SnippetConfig } from '../snippets/config.js';
import { type Host, hostsOf, writeSnippet } from '../snippets/index.js';
import type { StudioComponent } from './component.js';

const TOKENS =
  /(?<comment>\/\/.*|^#.*|<!--.*-->)|(?<string>'[^']*'|"[^"]*")|(?<keyword>\b(?:import|from|const|let|new|await|function|class|extends|export|default|return)\b(?![.,:=-])|--[a-z-]+|<\/?[a-z-]+)|(?<number>\b(?:0x[\da-f]+|\d+(?:\.\d+)?|true|false)\b)/gm;

/** The host that the visitor last chose, on any page. */
let lastChosenHost: Host | undefined;

/** Splits code into plain strings and spans whose classes colour the syntax. */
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

export function createCodePanel(effect: EffectName, config: () => SnippetConfig): StudioComponent {
  const hosts = hostsOf(effect);
  const code = el('code');
  const tabs = buttonGroup('segments', 'Code for', hosts, (chosen) => {
    lastChosenHost = chosen;
    refresh();
  });
  function refresh(): void {
    const shown =
      hosts.find((each) => each === lastChosenHost) ?? (hosts.includes('HTML') ? 'HTML' : 'Canvas');
    tabs.mark(shown);
    code.replaceChildren(...highlight(writeSnippet(shown, config())));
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
