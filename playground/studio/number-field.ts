import type { OptionSpec } from 'blitfx';
import { clamp } from '../art/paint.js';
import { clearNotices, el, notify } from '../dom.js';
import { readTypedNumber } from '../settings/values.js';

/**
 * Creates a text field that applies a number while it is being typed, and shows the effective value
 * when the visitor leaves the field. Text that is no number cancels what its first digits applied.
 */
export function numberField(
  name: string,
  { type, min, max }: Extract<OptionSpec, { min: number }>,
  option: { set(value: number): void; cancel(): void },
): { element: HTMLInputElement; show(value: number | undefined): void } {
  const isInteger = type === 'integer';
  // A phone's decimal keypad has no minus key.
  const element = el('input', {
    type: 'text',
    inputMode: min < 0 ? 'text' : 'decimal',
    placeholder: 'off',
  });
  let effectiveText = '';
  /** While the visitor types, this is the value from before the first key. */
  let textBeforeTyping: string | undefined;

  function readTyped(): number | undefined {
    // A percentage has a clear meaning only for an option that runs up to 1.
    const percent = max === 1 && element.value.match(/^(.*)%\s*$/)?.[1];
    const value = readTypedNumber(percent || element.value, isInteger);
    return value !== undefined && percent ? value / 100 : value;
  }
  element.oninput = () => {
    textBeforeTyping ??= effectiveText;
    const value = readTyped();
    if (value === undefined) option.cancel();
    else option.set(clamp(isInteger ? Math.round(value) : value, min, max));
  };
  element.onchange = element.onblur = () => {
    if (textBeforeTyping === undefined) return;
    clearNotices('number');
    const isNumber = readTyped() !== undefined;
    if (element.value && !isNumber) {
      notify(
        `“${element.value}” is not a number, so ${name} stays ${textBeforeTyping || 'off'}.`,
        'number',
      );
    }
    element.value = isNumber ? effectiveText : textBeforeTyping;
    textBeforeTyping = undefined;
  };
  return {
    element,
    show(value) {
      effectiveText = value === undefined ? '' : `${Number(value.toPrecision(10))}`;
      if (textBeforeTyping === undefined) element.value = effectiveText;
    },
  };
}
