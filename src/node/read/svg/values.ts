// Rewrites CSS values into forms that librsvg supports. librsvg paints black where it does not
// understand a colour.
import { formatRgb } from 'culori';
import parseValue, { type FunctionNode, type Node } from 'postcss-value-parser';
import { FileError } from '../../error.js';
import { checkBracketDepth, tooLargeError } from '../../limits.js';

const NEWER_COLORS = ['color', 'color-mix', 'lab', 'lch', 'oklab', 'oklch'];
/**
 * Limits a value's length. A chain of variables that each repeat the previous one grows
 * exponentially.
 */
const MAX_VALUE_LENGTH = 2 ** 21;

/** Returns the value of a CSS variable, or undefined if it has none. */
export type VariableLookup = (name: string) => string | undefined;

/** The arguments before and after the first comma. */
function splitAtComma({ nodes }: FunctionNode): [Node[], Node[] | undefined] {
  const comma = nodes.findIndex(({ type, value }) => type === 'div' && value === ',');
  return comma < 0 ? [nodes, undefined] : [nodes.slice(0, comma), nodes.slice(comma + 1)];
}

/**
 * Substitutes variables and converts newer colours to `rgb()`. Returns undefined if the value needs
 * a variable that is not defined.
 */
export function resolveValue(
  path: string,
  value: string,
  lookup: VariableLookup,
): string | undefined {
  checkBracketDepth(path, value);
  let isValid = true;
  const stringify = (nodes: Node[]): string => {
    const text = parseValue.stringify(nodes, (node) =>
      node.type === 'function' ? resolveFunction(node) : undefined,
    );
    if (text.length > MAX_VALUE_LENGTH)
      throw tooLargeError(path, `${text.length} characters in one style`, `${MAX_VALUE_LENGTH}`);
    return text;
  };
  const resolveFunction = (node: FunctionNode): string | undefined => {
    const name = node.value.toLowerCase();
    const [first, rest] = splitAtComma(node);
    if (name === 'light-dark') return stringify(first);
    if (name === 'var') {
      const found = lookup(parseValue.stringify(first).trim()) ?? (rest && stringify(rest));
      isValid &&= found !== undefined;
      return found ?? '';
    }
    if (!NEWER_COLORS.includes(name)) return undefined;
    const color = `${name}(${stringify(node.nodes)})`;
    // A colour that cannot be converted is kept. `checkDrawable` reports it if it is ever used.
    return formatRgb(color) ?? color;
  };
  const resolved = value.includes('(') ? stringify(parseValue(value).nodes) : value;
  return isValid ? resolved : undefined;
}

export function checkDrawable(path: string, value: string): void {
  const [color] =
    /\b(color|color-mix|(ok)?l(ab|ch))\(.*|\b(rgb|hsl)a?\(\s*from\b.*|\b(calc|[\w-]+-gradient)\(.*/i.exec(
      value.replace(/url\([^)]*\)/gi, ''),
    ) ?? [];
  if (!color) return;
  throw new FileError(
    path,
    'unsupported',
    `the style ${color.slice(0, 80)} cannot be drawn. Give it as a plain colour or length.`,
  );
}
