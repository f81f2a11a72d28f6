// The demo's sprite: a running ninja in four frames. Each letter in the rows is a colour of
// `PALETTE`.
import type { Input } from '../../node/bake/input-types.js';
import { asciiToPath, createSvgInput } from './drawing.js';

const PALETTE = {
  b: '#5468d8',
  l: '#8ca0ff',
  d: '#34409c',
  s: '#ffd2a8',
  e: '#181428',
  r: '#ff4058',
  y: '#ffd85c',
  w: '#eef2ff',
};

const BODY = [
  '............bllllb....',
  '...........bllbbbbb...',
  '..........bblbbbbbbb..',
  '......y...bbbssssssb..',
  '.......y..bbbssessesb.',
  '.......yy.dbbssessesb.',
  '........w.ddbbbbbbbb..',
  '...........ddbbbbbb...',
  '..........rrrrrrrrr...',
  '.........dbbrrrrrbb...',
  '........ddbblbbbbbbss.',
  '........ssdbbbbbb.dss.',
  '..........yyyyyyy.....',
];

const SCARVES = [
  ['.rrr..........', 'rr.rrr..rr....', '.....rrrrr....'],
  ['....rrr.......', '..rrr.rrrr....', 'rrr.....rr....'],
  ['.......rr.....', 'rr...rrrrr....', '.rrrrr...r....'],
  ['rr............', '.rrr...rrr....', '...rrrrrrr....'],
];

const LEGS = [
  [
    '.........ddd.bbbb.....',
    '.......dddd....bbb....',
    '......wdd.......bb....',
    '......w.........www...',
  ],
  [
    '..........ddbbbb......',
    '........wdddd.bb......',
    '........w....bb.......',
    '.............www......',
  ],
  [
    '.........bbb.dddd.....',
    '.......bbbb....ddd....',
    '......wbb.......dd....',
    '......w.........www...',
  ],
  [
    '..........bbbddd......',
    '........wbbbb.dd......',
    '........w....dd.......',
    '.............www......',
  ],
];

function layer(rows: readonly string[], y: number): string {
  const paths = Object.entries(PALETTE).map(
    ([mark, color]) => `<path fill="${color}" d="${asciiToPath(rows, mark)}"/>`,
  );
  return `<g transform="translate(0 ${y})">${paths.join('')}</g>`;
}

export function ninja(): Input {
  const frames = LEGS.map((legs, i) => {
    const bob = i % 2;
    return layer(legs, BODY.length) + layer(SCARVES[i], 7 + bob) + layer(BODY, bob);
  });
  return createSvgInput({ width: 22, height: BODY.length + 4 }, frames, 0.1);
}
