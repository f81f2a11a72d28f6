import type { Input } from '../../node/bake/input-types.js';
import { asciiToPath, createSvgInput, gradient } from './drawing.js';

/** SVG path data for the word "blitfx", 33 units wide and 9 high. */
export const LETTERS = asciiToPath(
  [
    '##.....##..##..##.....###........',
    '##.....##......##....##..........',
    '##.....##..##.#####.#####.##...##',
    '#####..##..##..##....##...##...##',
    '##..##.##..##..##....##....##.##.',
    '##..##.##..##..##....##.....###..',
    '##..##.##..##..##....##....##.##.',
    '##..##.##..##..##....##...##...##',
    '#####...##.##...###..##...##...##',
  ],
  '#',
);

export function wordmark(): Input {
  const fill = gradient('ink', ['#3ce6ff', '#8a7bff', '#ff3ca6'], 'x2="1" y2="0.3"');
  return createSvgInput({ width: 330, height: 90 }, [
    `${fill}<path transform="scale(10)" fill="url(#ink)" d="${LETTERS}"/>`,
  ]);
}

export function planet(): Input {
  const ring = (sweep: number): string =>
    `<path d="M-128 0A128 32 0 0 ${sweep} 128 0" fill="none" stroke="url(#ring)" stroke-width="12"/>`;
  const bands = [-52, -22, 12, 46].map(
    (y, i) =>
      `<path d="M-90 ${y}q90 26 180 0v${7 + 3 * (i % 2)}q-90 26 -180 0z" fill="#fff" opacity="0.22"/>`,
  );
  return createSvgInput({ width: 272, height: 176 }, [
    `${gradient('globe', ['#ffe066', '#ff7a45', '#c2308f'])}
     ${gradient('ring', ['#3ce6ff', '#d8f9ff', '#8a7bff'], 'x2="1" y2="0"')}
     <clipPath id="disc"><circle r="80"/></clipPath>
     <g transform="translate(136 88) rotate(-18)">
       ${ring(1)}<circle r="80" fill="url(#globe)"/><g clip-path="url(#disc)">${bands.join('')}</g>${ring(0)}
     </g>`,
  ]);
}
