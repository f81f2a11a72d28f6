import type { OptionSpec } from 'blitfx';
import { clamp } from '../art/paint.js';
import { clearNotices, el, notify } from '../dom.js';
import { readTyped } from '../settings/values.js';

/** A field that sets a number as it is typed, and shows the one in force once it is left. */
export function numberField(
  name: string,
  { type, min, max }: Extract<OptionSpec, { min: number }>,
  set: (value: number) => void,
): { element: HTMLInputElement; show(value: number | undefined): void } {
  const isWhole = type === 'integer';
  // A phone's decimal keypad has no minus.
  const element = el('input', {
    type: 'text',
    inputMode: min < 0 ? 'text' : 'decimal',
    placeholder: 'off',
  });
  let [inForce, isTyping] = ['', false];
  element.oninput = () => {
    isTyping = true;
    const value = readTyped(element.value, isWhole);
    if (value !== undefined) set(clamp(isWhole ? Math.round(value) : value, min, max));
  };
  element.onchange = element.onblur = () => {
    if (!isTyping) return;
    clearNotices('number');
    if (element.value && readTyped(element.value, isWhole) === undefined) {
      notify(`“${element.value}” is not a number, so ${name} stays ${inForce || 'off'}.`, 'number');
    }
    isTyping = false;
    element.value = inForce;
  };
  return {
    element,
    show(value) {
      inForce = value === undefined ? '' : `${Number(value.toPrecision(10))}`;
      if (!isTyping) element.value = inForce;
    },
  };
}
