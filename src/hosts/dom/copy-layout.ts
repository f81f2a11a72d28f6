// The capture library copies an element out of its context. This puts back what that loses.
import type { Styled } from './presence.js';

/** The styles of a holder, and of the copy in it, that lay the copy out as its original is. */
export function layoutOf(
  element: Styled,
  width: number,
  height: number,
): [holder: string, copy: string] {
  const { display, lineHeight, borderCollapse, borderSpacing, font } = getComputedStyle(element);
  const size = `width:${width}px;height:${height}px;`;
  if (
    display === 'inline' &&
    element instanceof HTMLElement &&
    !element.matches('img,canvas,video,iframe')
  ) {
    const [first, second] = element.getClientRects();
    const pitch = Number.parseFloat(lineHeight) || (second ? second.top - first.top : first.height);
    const indent = first.left - element.getBoundingClientRect().left;
    const line = `line-height:${pitch}px;`;
    const leading = Math.floor((pitch - first.height) / 2);
    return [
      `font:${font};${line}width:${width + 1}px;text-indent:${indent}px;margin-top:${-leading}px`,
      `${line}width:auto;height:auto`,
    ];
  }
  if (display.startsWith('table-')) {
    const [x, y = x] = borderCollapse === 'collapse' ? ['0'] : borderSpacing.split(' ');
    return [
      `display:table;border-collapse:${borderCollapse};border-spacing:${borderSpacing};margin:-${y} -${x}`,
      size,
    ];
  }
  const free =
    'min-width:0;min-height:0;max-width:none;max-height:none;grid-area:auto;place-self:start';
  return ['display:grid', `${size}inline-size:${width}px;block-size:${height}px;${free}`];
}

/** A first child's margin that collapsed through its parent would now push it down. */
function dropCollapsedMargins(element: Element, copy: Element): void {
  const [child, childCopy] = [element.firstElementChild, copy.firstElementChild as Styled | null];
  if (!child || !childCopy || !(Number.parseFloat(getComputedStyle(child).marginTop) >= 0)) return;
  if (child.getBoundingClientRect().top !== element.getBoundingClientRect().top) return;
  childCopy.style.cssText += ';margin-top:0;margin-block-start:0';
  dropCollapsedMargins(child, childCopy);
}

/** Stating a control's default border turns its native look off. */
function restoreControls(copy: Styled): void {
  for (const { localName, style } of [copy, ...copy.querySelectorAll<Styled>('*')]) {
    if (!/^(button|input)$/.test(localName) || !/inset|outset/.test(style.borderTopStyle)) continue;
    for (const name of [...style])
      if (/^(border-|background-)/.test(name)) style.removeProperty(name);
  }
}

export function mend(element: Styled, copy: Styled): void {
  dropCollapsedMargins(element, copy);
  restoreControls(copy);
  const list = element.parentElement;
  if (element instanceof HTMLLIElement && list instanceof HTMLOListElement) {
    copy.setAttribute(
      'value',
      `${element.value || list.start + [...list.children].indexOf(element)}`,
    );
  }
}
