type Tags = HTMLElementTagNameMap;

/** Makes an element. Strings become text nodes, so nothing that a visitor supplies is ever markup. */
export function el<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, className = ''): HTMLButtonElement {
  return el('button', { type: 'button', className, onclick }, label);
}

export function group(className: string, ariaLabel: string, ...children: Node[]): HTMLElement {
  return el('div', { className, role: 'group', ariaLabel }, ...children);
}

/** A row of buttons, and a function that marks the one in force. */
export function chooser<Name extends string>(
  className: string,
  label: string,
  names: readonly Name[],
  choose: (name: Name) => void,
): { element: HTMLElement; mark(chosen?: Name): void } {
  const buttons = names.map((name) => button(name, () => choose(name)));
  return {
    element: group(className, label, ...buttons),
    mark(chosen) {
      for (const [i, each] of buttons.entries()) each.ariaPressed = String(names[i] === chosen);
    },
  };
}

/** Shows a message until it is dismissed or the page changes. */
export function notify(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  const list = document.querySelector('#notices') as HTMLElement;
  if ([...list.children].some((shown) => shown.firstChild?.textContent === text)) return;
  const notice = el('div', {}, el('p', {}, text));
  notice.append(button('Dismiss', () => notice.remove()));
  list.append(notice);
}

export function clearNotices(): void {
  document.querySelector('#notices')?.replaceChildren();
}

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = 'Copied';
      setTimeout(() => element.replaceChildren(label), 1500);
    } catch {
      notify('The browser would not let this page copy. Select the text and copy it yourself.');
    }
  });
  return element;
}
