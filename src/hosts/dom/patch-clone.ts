// The capture library clones an element without its ancestors and siblings. The functions here
// restore the layout, styles and state that the clone loses.
import { findTextClipAncestor, type StyledElement } from './visibility.js';

/**
 * Returns the CSS for a container, and for the clone inside it, that gives the clone the same
 * layout as the original element.
 */
export function cloneLayoutCss(
  element: StyledElement,
  width: number,
  height: number,
): [container: string, clone: string] {
  const { display, lineHeight, borderCollapse, borderSpacing, font, direction } =
    getComputedStyle(element);
  const sizeCss = `width:${width}px;height:${height}px;`;
  if (
    display === 'inline' &&
    element instanceof HTMLElement &&
    !element.matches('img,canvas,video,iframe')
  ) {
    // Inline text must wrap where the original does, so its first line gets the same indent.
    const [first, second] = element.getClientRects();
    const lineSpacing =
      Number.parseFloat(lineHeight) || (second ? second.top - first.top : first.height);
    const bounds = element.getBoundingClientRect();
    const isRtl = direction === 'rtl';
    const indent = isRtl ? bounds.right - first.right : first.left - bounds.left;
    const lineCss = `line-height:${lineSpacing}px;`;
    const halfLeading = Math.floor((lineSpacing - first.height) / 2);
    return [
      `font:${font};direction:${direction};margin-left:${isRtl ? -1 : 0}px;${lineCss}width:${width + 1}px;text-indent:${indent}px;margin-top:${-halfLeading}px`,
      `${lineCss}width:auto;height:auto`,
    ];
  }
  if (display.startsWith('table-')) {
    const [x, y = x] = borderCollapse === 'collapse' ? ['0'] : borderSpacing.split(' ');
    return [
      `display:table;border-collapse:${borderCollapse};border-spacing:${borderSpacing};margin:-${y} -${x}`,
      sizeCss,
    ];
  }
  const unconstrained =
    'min-width:0;min-height:0;max-width:none;max-height:none;grid-area:auto;place-self:start';
  return [
    'display:grid',
    `${sizeCss}inline-size:${width}px;block-size:${height}px;${unconstrained}`,
  ];
}

/**
 * Removes the top margin of a first child if, on the page, the margin collapses through its parent.
 * In the clone the same margin would push the child down.
 */
function dropCollapsedMargins(element: Element, clone: Element): void {
  const [child, childClone] = [
    element.firstElementChild,
    clone.firstElementChild as StyledElement | null,
  ];
  if (!child || !childClone || !(Number.parseFloat(getComputedStyle(child).marginTop) >= 0)) return;
  if (child.getBoundingClientRect().top !== element.getBoundingClientRect().top) return;
  childClone.style.cssText += ';margin-top:0;margin-block-start:0';
  dropCollapsedMargins(child, childClone);
}

/**
 * The library writes out a control's default border and background, which turns off the control's
 * native appearance. This removes them again.
 */
function restoreNativeControls(clone: StyledElement): void {
  for (const { localName, style } of [clone, ...clone.querySelectorAll<StyledElement>('*')]) {
    if (!/^(button|input)$/.test(localName) || !/inset|outset/.test(style.borderTopStyle)) continue;
    for (const name of [...style])
      if (/^(border-|background-)/.test(name)) style.removeProperty(name);
  }
}

/** Copies what the visitor has ticked, selected and typed, which no attribute reflects. */
function restoreFormState(element: Element, clone: Element): void {
  const fieldsOf = (root: Element): Element[] =>
    [root, ...root.querySelectorAll('*')].filter((each) => each.matches('input,option,textarea'));
  const [fields, clonedFields] = [element, clone].map(fieldsOf);
  // The counts differ if fields in a shadow root were cloned too. The lists cannot be paired then.
  if (fields.length !== clonedFields.length) return;
  fields.forEach((field, index) => {
    if (field instanceof HTMLTextAreaElement) clonedFields[index].textContent = field.value;
    else
      clonedFields[index].toggleAttribute(
        field.matches('input') ? 'checked' : 'selected',
        field.matches(':checked'),
      );
  });
}

/**
 * If an ancestor's background is clipped to the text, as in a gradient headline, gives the clone
 * the part of that background that lies behind the element.
 */
function restoreTextClipBackground(element: Element, clone: StyledElement): void {
  const ancestor = findTextClipAncestor(element);
  if (!ancestor) return;
  const { backgroundImage, backgroundColor } = getComputedStyle(ancestor);
  const [ancestorRect, rect] = [ancestor.getBoundingClientRect(), element.getBoundingClientRect()];
  Object.assign(clone.style, {
    backgroundImage,
    backgroundColor,
    backgroundClip: 'text',
    backgroundSize: `${ancestorRect.width}px ${ancestorRect.height}px`,
    backgroundPosition: `${ancestorRect.x - rect.x}px ${ancestorRect.y - rect.y}px`,
  });
  // `OpacityOverride` hides such text with `visibility`, which the clone may have copied.
  for (const { style } of [clone, ...clone.querySelectorAll<StyledElement>('*')])
    style.visibility = 'visible';
}

/** Corrects a clone wherever it would look different from the original element. */
export function patchClone(element: StyledElement, clone: StyledElement): void {
  dropCollapsedMargins(element, clone);
  restoreNativeControls(clone);
  restoreFormState(element, clone);
  restoreTextClipBackground(element, clone);
  // A list item that is cloned without its list would lose its number.
  const list = element.parentElement;
  if (element instanceof HTMLLIElement && list instanceof HTMLOListElement) {
    clone.setAttribute(
      'value',
      `${element.value || list.start + [...list.children].indexOf(element)}`,
    );
  }
}
