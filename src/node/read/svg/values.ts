// Rewrites a CSS value in terms that librsvg knows. It paints black what it does not understand.
import { formatRgb } from 'culori';
import parseValue, { type FunctionNode, type Node } from 'postcss-value-parser';
import { FileError } from '../../error.js';
import { tooLarge } from '../../limits.js';

const NEWER_COLORS = ['color', 'color-mix', 'lab', 'lch', 'oklab', 'oklch'];
/** Variables that each repeat the last would otherwise grow without bound. */
const MAX_LENGTH = 2 ** 21;

/** The value of a variable, if it has one. */
export type Lookup = (name: string) => string | undefined;

/** The arguments before and after the first comma. */
function splitAtComma({ nodes }: FunctionNode): [Node[], Node[] | undefined] {
  const comma = nodes.findIndex(({ type, value }) => type === 'div' && value === ',');
  return comma < 0 ? [nodes, undefined] : [nodes.slice(0, comma), nodes.slice(comma + 1)];
}

/** Gives nothing if the value needs a variable that has none. */
export function resolveValue(path: string, value: string, lookup: Lookup): string | undefined {
  let isValid = true;
  const write = (nodes: Node[]): string => {
    const text = parseValue.stringify(nodes, (node) =>
      node.type === 'function' ? call(node) : undefined,
    );
    if (text.length > MAX_LENGTH)
      throw tooLarge(path, `${text.length} characters in one style`, `${MAX_LENGTH}`);
    return text;
  };
  const call = (node: FunctionNode): string | undefined => {
    const name = node.value.toLowerCase();
    const [first, rest] = splitAtComma(node);
    if (name === 'light-dark') return write(first);
    if (name === 'var') {
      const found = lookup(parseValue.stringify(first).trim()) ?? (rest && write(rest));
      isValid &&= found !== undefined;
      return found ?? '';
    }
    if (!NEWER_COLORS.includes(name)) return undefined;
    const color = `${name}(${write(node.nodes)})`;
    // A colour that cannot be converted is left for `checkDrawable` to find, if it comes to be used.
    return formatRgb(color) ?? color;
  };
  const resolved = value.includes('(') ? write(parseValue(value).nodes) : value;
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
