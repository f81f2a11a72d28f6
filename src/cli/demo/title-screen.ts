import type { Input } from '../../node/bake/input-types.js';
import { createSvgInput } from './drawing.js';
import { LETTERS } from './logos.js';

const WIDTH = 256;
const HEIGHT = 160;
const HORIZON = 112;
const SKY = [
  '#140c34',
  '#1e1048',
  '#2e1460',
  '#481a74',
  '#6c2080',
  '#982a86',
  '#c83c84',
  '#f05c7c',
];
const SUN = ['#fff27a', '#ffd85c', '#ffb44c', '#ff8c50', '#ff6464'];
const CHROME = ['#ffffff', '#c8f6ff', '#7ae4ff', '#3cb8ff'];

function band(y: number, height: number, color: string): string {
  return `<rect y="${y}" width="${WIDTH}" height="${height}" fill="${color}"/>`;
}

function bands(top: number, height: number, colors: readonly string[]): string {
  return colors.map((color, i) => band(top + i * height, height, color)).join('');
}

function sky(): string {
  const stars = Array.from(
    { length: 44 },
    (_, i) => `M${(i * i * 37 + i * 11) % WIDTH} ${(i * 29) % 67}h1v1h-1z`,
  );
  return `${bands(0, HORIZON / SKY.length, SKY)}<path d="${stars.join('')}" fill="#e8e0ff"/>`;
}

function sun(): string {
  const slits = [1, 1, 2, 2, 3].map((height, i) => band(82 + i * 6, height, SKY[i < 3 ? 6 : 7]));
  return `<clipPath id="sun"><circle cx="128" cy="96" r="36"/></clipPath>
    <g clip-path="url(#sun)">${bands(60, 11, SUN)}${slits.join('')}</g>`;
}

function mountains(): string {
  return `<path fill="#3a1868" d="M0 112V92l18-16 16 14 14-8 26 22 12 8zM256 112V88l-14-10-20 16-12-8-24 20-14 6z"/>
    <path fill="#1c0e40" d="M0 112v-8l14-8 18 10 22-12 30 18zM256 112v-10l-24-8-16 11-18-6-22 13z"/>`;
}

function floor(): string {
  const radialLines = Array.from(
    { length: 25 },
    (_, i) => `M${128 + (i - 12) * 11} ${HORIZON}L${128 + (i - 12) * 46} ${HEIGHT}`,
  );
  const horizontalLines = [0, 4, 10, 18, 29, 44].map((depth) =>
    band(HORIZON + depth, 1, depth ? '#ff3ca6' : '#ffd0f0'),
  );
  return `${band(HORIZON, HEIGHT, '#120a2c')}<path d="${radialLines.join('')}" stroke="#2cc8f0"/>${horizontalLines.join('')}`;
}

function title(): string {
  const letters = (x: number, y: number): string =>
    `transform="translate(${x} ${y}) scale(4)" d="${LETTERS}"`;
  return `<path fill="#ff3ca6" ${letters(64, 18)}/><clipPath id="title"><path ${letters(62, 16)}/></clipPath>
    <g clip-path="url(#title)">${bands(16, 9, CHROME)}</g>`;
}

export function titleScreen(): Input {
  const layers = [sky(), sun(), mountains(), floor(), title()];
  return createSvgInput({ width: WIDTH, height: HEIGHT }, [
    `<g shape-rendering="crispEdges">${layers.join('')}</g>`,
  ]);
}
