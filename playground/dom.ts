type Tags = HTMLElementTagNameMap;

/**
 * Creates an element. String children become text nodes, so a visitor's text is never parsed as
 * HTML.
 */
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

/** Creates a button that ignores the second click of a double click. */
export function singleClickButton(
  label: string,
  act: () => void,
  className = '',
): HTMLButtonElement {
  const onclick = ({ detail }: MouseEvent): unknown => detail < 2 && act();
  return el('button', { type: 'button', className, onclick }, label);
}

export function group(className: string, ariaLabel: string, ...children: Node[]): HTMLElement {
  return el('div', { className, role: 'group', ariaLabel }, ...children);
}

/** Creates a row of buttons, with a `mark` function that shows which one is selected. */
export function buttonGroup<Name extends string>(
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

/** Shows a message until it is dismissed, its topic is cleared, or the page changes. */
export function notify(problem: unknown, topic = ''): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  const list = document.querySelector('#notices') as HTMLElement;
  if ([...list.children].some((shown) => shown.firstChild?.textContent === text)) return;
  const notice = el('div', {}, el('p', {}, text));
  notice.dataset.topic = topic;
  notice.append(button('Dismiss', () => notice.remove()));
  list.append(notice);
}

export function clearNotices(topic?: string): void {
  for (const notice of document.querySelectorAll<HTMLElement>('#notices > div')) {
    if (topic === undefined || notice.dataset.topic === topic) notice.remove();
  }
}

/** Wraps a control in a label that shows its name. */
export function labelled(name: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = name;
  return el('label', { className: 'field' }, el('span', {}, name), control);
}

export function dropdown(
  choices: Record<string, string>,
  choose: (value: string) => void,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, name]) => el('option', { value }, name));
  const element = el('select', { onchange: () => choose(element.value) }, ...options);
  return element;
}

/** Calls `onChange` whenever an element enters or leaves the viewport. */
export function watchVisibility(
  element: Element,
  onChange: (isInView: boolean) => void,
  signal: AbortSignal,
): void {
  const observer = new IntersectionObserver((entries) =>
    onChange(entries[entries.length - 1].isIntersecting),
  );
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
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
