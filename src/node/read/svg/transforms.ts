// Rewrites CSS transforms as `transform` attributes. librsvg ignores `transform-origin`,
// `transform-box`, percentages, 3D functions, and the properties `translate`, `rotate` and `scale`.
import type { Element } from 'domhandler';
import type { Area } from '../../../bake/raster.js';
import { fillBoxOf } from './geometry.js';
import { cannotDrawError, elementsIn, localNameOf } from './markup.js';
import { propertyOf, removeStyle, setProperty, styleOf } from './properties.js';
import { resolveLength, viewportOf } from './size.js';

const HINT = 'Export it with its transforms applied.';
const DEGREES_PER_UNIT: Record<string, number> = { rad: 180 / Math.PI, grad: 0.9, turn: 360 };
/** The properties that add one function each, in the order in which they apply. */
const SINGLE_TRANSFORMS = ['translate', 'rotate', 'scale'];
const ORIGIN_KEYWORDS: Record<string, string> = {
  left: '0%',
  top: '0%',
  center: '50%',
  right: '100%',
  bottom: '100%',
};
const IDENTITY = /^(translate\(0 0|scale\(1 1|(rotate|skew[XY])\(0|matrix\(1 0 0 1 0 0)\)$/;

function degreesOf(angle = '0'): number {
  return Number.parseFloat(angle) * (DEGREES_PER_UNIT[/[a-z]*$/.exec(angle)?.[0] ?? ''] ?? 1);
}

/** Converts one CSS function to SVG's syntax. The result holds NaN if that cannot be done. */
function toSvgFunction(element: Element, name: string, args: string[], box: () => Area): string {
  const [first, second] = args;
  const length = (side: 'width' | 'height', value = '0'): number =>
    resolveLength(element, value, /[1-9].*%$/.test(value) ? box()[side] : 0);
  const factor = (value: string): number =>
    Number.parseFloat(value) / (value.endsWith('%') ? 100 : 1);
  const tangent = (angle?: string): number => Math.tan((degreesOf(angle) * Math.PI) / 180);
  switch (name.replace(/^(translate|scale)3d$/, '$1')) {
    case 'translate':
    case 'translatex':
      return `translate(${length('width', first)} ${length('height', second)})`;
    case 'translatey':
      return `translate(0 ${length('height', first)})`;
    case 'translatez':
      return 'translate(0 0)';
    case 'scale':
      return `scale(${factor(first)} ${factor(second ?? first)})`;
    case 'scalex':
      return `scale(${factor(first)} 1)`;
    case 'scaley':
      return `scale(1 ${factor(first)})`;
    case 'rotate':
    case 'rotatez':
      return `rotate(${[degreesOf(first) % 360, ...args.slice(1).map(Number)].join(' ')})`;
    case 'rotatex':
    case 'rotatey':
      return degreesOf(first) % 360 === 0 ? 'rotate(0)' : 'NaN';
    case 'skew':
    case 'skewx':
      return `matrix(1 ${tangent(second)} ${tangent(first)} 1 0 0)`;
    case 'skewy':
      return `skewY(${degreesOf(first)})`;
    case 'matrix':
      return `matrix(${args.map(Number).join(' ')})`;
    default:
      return 'NaN';
  }
}

function referenceBoxOf(path: string, element: Element): Area {
  const kind = styleOf(element, 'transform-box') ?? 'view-box';
  if (kind === 'view-box') return { ...viewportOf(element), x: 0, y: 0 };
  const hasOnlyShapes = elementsIn(element).every(
    (each) => !/^(text|use|image|svg)$/.test(localNameOf(each)),
  );
  if (hasOnlyShapes && /^(fill|content)-box$/.test(kind)) return fillBoxOf(element);
  throw cannotDrawError(path, `its transform-origin in a transform-box of ${kind}`, HINT);
}

function originOf(element: Element, box: Area): [number, number] {
  const [first, second = 'center'] = (propertyOf(element, 'transform-origin') ?? '0 0')
    .toLowerCase()
    .split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [x, y] = isSwapped ? [second, first] : [first, second];
  return [
    box.x + resolveLength(element, ORIGIN_KEYWORDS[x] ?? x, box.width),
    box.y + resolveLength(element, ORIGIN_KEYWORDS[y] ?? y, box.height),
  ];
}

/** The element's descendants must have been rewritten already, as its box depends on them. */
export function rewriteTransform(path: string, element: Element): void {
  const { style = '', 'transform-origin': origin } = element.attribs;
  if (!origin && !/transform|translate|rotate|scale/i.test(style)) return;
  const singles = SINGLE_TRANSFORMS.map((name) => `${name}(${styleOf(element, name) ?? 'none'})`);
  const source = [...singles, propertyOf(element, 'transform')]
    .join(' ')
    .replace(/\w+\(none\)/g, '');
  let box: Area | undefined;
  const measureBox = (): Area => {
    box ??= referenceBoxOf(path, element);
    return box;
  };
  const functions = [...source.toLowerCase().matchAll(/(\w+)\s*\(([^)]*)\)/g)]
    .map(([, name, args]) =>
      toSvgFunction(element, name, args.trim().split(/[\s,]+|(?<=\d)(?=-)/), measureBox),
    )
    .filter((each) => !IDENTITY.test(each));
  if (functions.some((each) => each.includes('NaN')))
    throw cannotDrawError(path, `its transform ${source.trim().slice(0, 80)}`, HINT);
  if (functions.some((each) => !each.startsWith('translate'))) {
    const [x, y] = originOf(element, measureBox());
    if (Number.isNaN(x + y)) throw cannotDrawError(path, 'its transform-origin', HINT);
    functions.unshift(`translate(${x} ${y})`);
    functions.push(`translate(${-x} ${-y})`);
  }
  for (const name of [...SINGLE_TRANSFORMS, 'transform-origin']) removeStyle(element, name);
  delete element.attribs['transform-origin'];
  setProperty(element, 'transform', functions.join(' '));
}
