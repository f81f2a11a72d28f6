import type { Input } from '../art-source.js';
import { cellsOf, drawing } from './drawing.js';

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
    ([mark, color]) => `<path fill="${color}" d="${cellsOf(rows, mark)}"/>`,
  );
  return `<g transform="translate(0 ${y})">${paths.join('')}</g>`;
}

export function ninja(): Input {
  const frames = LEGS.map((legs, i) => {
    const bob = i % 2;
    return layer(legs, BODY.length) + layer(SCARVES[i], 7 + bob) + layer(BODY, bob);
  });
  return drawing({ width: 22, height: BODY.length + 4 }, frames, 0.1);
}
