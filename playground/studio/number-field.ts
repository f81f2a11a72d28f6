import type { OptionSpec } from 'blitfx';
import { clamp } from '../art/paint.js';
import { clearNotices, el, notify } from '../dom.js';
import { readTypedNumber } from '../settings/values.js';

/**
 * Creates a text field that applies a number while it is being typed, and shows the effective value
 * when the visitor leaves the field.
 */
export function numberField(
  name: string,
  { type, min, max }: Extract<OptionSpec, { min: number }>,
  set: (value: number) => void,
): { element: HTMLInputElement; show(value: number | undefined): void } {
  const isInteger = type === 'integer';
  // A phone's decimal keypad has no minus key.
  const element = el('input', {
    type: 'text',
    inputMode: min < 0 ? 'text' : 'decimal',
    placeholder: 'off',
  });
  let [effectiveText, isTyping] = ['', false];
  element.oninput = () => {
    isTyping = true;
    const value = readTypedNumber(element.value, isInteger);
    if (value !== undefined) set(clamp(isInteger ? Math.round(value) : value, min, max));
  };
  element.onchange = element.onblur = () => {
    if (!isTyping) return;
    clearNotices('number');
    if (element.value && readTypedNumber(element.value, isInteger) === undefined) {
      notify(
        `“${element.value}” is not a number, so ${name} stays ${effectiveText || 'off'}.`,
        'number',
      );
    }
    isTyping = false;
    element.value = effectiveText;
  };
  return {
    element,
    show(value) {
      effectiveText = value === undefined ? '' : `${Number(value.toPrecision(10))}`;
      if (!isTyping) element.value = effectiveText;
    },
  };
}
