// Maps the custom elements' kebab-case attributes to options.
import type { OptionRule } from '../../core/options/spec.js';

type Specs = Readonly<Record<string, OptionRule>>;

const toAttributeName = (option: string): string => option.replace(/[A-Z]/g, '-$&').toLowerCase();

export function attributeNames(specs: Specs): string[] {
  return Object.keys(specs).map(toAttributeName);
}

/**
 * Converts an attribute's text to its option's type. Text that cannot be converted is returned
 * unchanged, so that validation rejects it with an error that names the option.
 */
function parseValue({ type }: OptionRule, text: string): unknown {
  const toNumber = (word: string): unknown => (word.trim() && !Number.isNaN(+word) ? +word : word);
  // For a false value, Vue and Svelte write "false" instead of removing the attribute.
  if (type === 'boolean') return text !== 'false';
  if (type === 'channels')
    return text
      .trim()
      .split(/[\s,]+/)
      .map(toNumber);
  return type === 'choice' ? text : toNumber(text);
}

/**
 * Returns an options object that holds the one option that an attribute sets. The option is
 * undefined if the attribute has been removed.
 */
export function parseAttribute(specs: Specs, attribute: string, text: string | null): object {
  const name = Object.keys(specs).find((each) => toAttributeName(each) === attribute) as string;
  return { [name]: text === null ? undefined : parseValue(specs[name], text) };
}
