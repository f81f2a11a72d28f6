import type { OptionRule } from '../../core/options/spec.js';

type Specs = Readonly<Record<string, OptionRule>>;

const attributeOf = (option: string): string => option.replace(/[A-Z]/g, '-$&').toLowerCase();

export function attributesOf(specs: Specs): string[] {
  return Object.keys(specs).map(attributeOf);
}

/** Text that is not of its option's kind stays text, for the option's check to refuse by name. */
function parse({ type }: OptionRule, text: string): unknown {
  const toNumber = (word: string): unknown => (word.trim() && !Number.isNaN(+word) ? +word : word);
  // Vue and Svelte write a false value out, and do not remove the attribute.
  if (type === 'boolean') return text !== 'false';
  if (type === 'channels')
    return text
      .trim()
      .split(/[\s,]+/)
      .map(toNumber);
  return type === 'choice' ? text : toNumber(text);
}

/** The change of options that an attribute's new text stands for. */
export function changeOf(specs: Specs, attribute: string, text: string | null): object {
  const name = Object.keys(specs).find((each) => attributeOf(each) === attribute) as string;
  return { [name]: text === null ? undefined : parse(specs[name], text) };
}
