// Measures shapes, and turns text into paths, by asking resvg to simplify a small SVG. Its output
// has only groups and paths, with `matrix()` transforms and the absolute commands M, L, Q, C and Z.
import { createRequire } from 'node:module';
import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Area } from '../../../bake/raster.js';
import { createElement, elementsIn, localNameOf, parseSvg, serialize } from './markup.js';
import { lineageOf, propertyOf } from './properties.js';
import { viewportOf } from './size.js';

type Point = [number, number];

const CURVE_STEPS = 32;
const GEOMETRY = 'x y width height rx ry cx cy r x1 y1 x2 y2 points d transform'.split(' ');

/** Returns the paths that draw the `content`. `context` is an element whose viewport it is in. */
export function simplify(content: Element[], context: Element, hasText = false): Element[] {
  const { width, height } = viewportOf(context);
  const attribs = { xmlns: 'http://www.w3.org/2000/svg', width: `${width}`, height: `${height}` };
  // The native module is loaded at first use, because few files need it.
  const { Resvg }: typeof import('@resvg/resvg-js') = createRequire(import.meta.url)(
    '@resvg/resvg-js',
  );
  const drawing = new Resvg(serialize(createElement('svg', attribs, content)), {
    font: { loadSystemFonts: hasText },
    logLevel: 'off',
  });
  return elementsIn(parseSvg(drawing.toString())).filter(({ name }) => name === 'path');
}

function numbersIn(text: string): number[] {
  return text.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
}

/** Returns the point at `t` on a Bézier curve, by de Casteljau's method. */
function pointOnCurve(points: Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const between = points
    .slice(1)
    .map(([x, y], i): Point => [points[i][0] * (1 - t) + x * t, points[i][1] * (1 - t) + y * t]);
  return pointOnCurve(between, t);
}

/** Approximates a path from `simplify` by one polyline for each subpath, with its transforms. */
function flatten(path: Element): Point[][] {
  const lines: Point[][] = [];
  for (const [, command, rest] of path.attribs.d.matchAll(/([MLQCZ])([^MLQCZ]*)/g)) {
    if (command === 'M') lines.push([]);
    const [line, numbers] = [lines[lines.length - 1], numbersIn(rest)];
    const points = numbers.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, numbers[i + 1]]]));
    if (points.length < 2) line.push(points[0] ?? line[0]);
    const curve = [line[line.length - 1], ...points];
    for (let step = 1; points.length > 1 && step <= CURVE_STEPS; step++)
      line.push(pointOnCurve(curve, step / CURVE_STEPS));
  }
  return lineageOf(path).reduce((result, { attribs: { transform } }) => {
    if (!transform) return result;
    const [a, b, c, d, e, f] = numbersIn(transform);
    return result.map((line) =>
      line.map(([x, y]): Point => [a * x + c * y + e, b * x + d * y + f]),
    );
  }, lines);
}

export function boundsOfPaths(paths: Element[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of paths.flatMap(flatten).flat()) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
  }
  if (left > right) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Copies an element and its descendants with nothing but their geometry. */
export function copyGeometry(element: Element): Element {
  const attribs = [...GEOMETRY, 'display']
    .map((name) => [name, propertyOf(element, name)])
    .filter(([, value]) => value);
  const children = element.children.filter(DomUtils.isTag).map(copyGeometry);
  return createElement(localNameOf(element), Object.fromEntries(attribs), children);
}

function pathsOf(element: Element): Element[] {
  const copy = copyGeometry(element);
  delete copy.attribs.transform;
  // A stroke stops resvg from dropping a shape that has no area.
  copy.attribs.stroke = 'black';
  return simplify([copy], element);
}

/** Returns the bounding box of a shape or a group of shapes, without strokes. */
export function fillBoxOf(element: Element): Area {
  return boundsOfPaths(pathsOf(element));
}

export function pathLengthOf(shape: Element): number {
  let length = 0;
  for (const line of pathsOf(shape).flatMap(flatten))
    for (let i = 1; i < line.length; i++)
      length += Math.hypot(line[i][0] - line[i - 1][0], line[i][1] - line[i - 1][1]);
  return length;
}
