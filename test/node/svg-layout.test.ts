// Text, transforms and animations that librsvg alone would draw wrongly, beside Chromium.
import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { expectRefusal, pixelAt, readAll, useFolder } from './support.js';

const { put } = useFolder();
const SIDE = 160;
const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">${body}</svg>`;
const draw = async (body) => (await readAll(put('a.svg', svg(body))))[0].pixels;
const style = (css) => `<style>${css}</style>`;
const text = (more, words = 'Wave', at = 'x="12" y="90"') =>
  `<text ${at} font-family="DejaVu Sans" font-weight="bold" font-size="26" ${more}>${words}</text>`;
const bar = (more = '', inner = '') =>
  `<rect x="30" y="60" width="90" height="24" fill="#c03" ${more}>${inner}</rect>`;
const ARCH = '<path id="p" d="M12 130Q80 0 148 130" fill="none" pathLength="10"/>';

const DRAWINGS = {
  'text on a path': ARCH + text('', '<textPath href="#p" startOffset="2">Wave</textPath>', ''),
  'spans of two colours, centred on a path':
    ARCH +
    text(
      'text-anchor="middle" fill="blue"',
      '<textPath href="#p" startOffset="50%">Wa<tspan fill="red">ve</tspan></textPath>',
      '',
    ),
  'a position for each letter': text('', 'Wave', 'x="6 50 90 130" y="60 80 100 120"'),
  'a turn for each letter': text('rotate="0 30 -30"'),
  'spaced letters as a clip path': `<clipPath id="c">${text('dx="0 12 12 12"')}</clipPath>${bar('clip-path="url(#c)"')}`,
  textLength: text('textLength="136"'),
  'textLength over two spans': text('textLength="136"', 'Wa<tspan fill="red">ve</tspan>'),
  'text-transform': style('text{text-transform:uppercase}') + text(''),
  'capitals across spans': text('style="text-transform:capitalize"', 'w<tspan>e</tspan> go'),
  'centred letter spacing': text(
    'text-anchor="middle" letter-spacing=".5em"',
    'Wave',
    'x="50%" y="90"',
  ),
  'a font shorthand, in ems of the default size':
    '<text x="9" y="90" style="font:bold 2em/1.2 DejaVu Sans">Wave</text>',
  'a baseline, and word spacing': text('alignment-baseline="middle" word-spacing="30"', 'W a'),
  'transform-origin': bar('style="transform:rotate(90deg);transform-origin:center"'),
  'transform-origin as an attribute': bar('transform="scale(.5)" transform-origin="bottom right"'),
  'transform-box on a group': `<g style="rotate:.1turn;transform-box:fill-box;transform-origin:50% 100%">${bar('transform="translate(9 9)"')}<path d="M20 60Q60 0 90 60"/></g>`,
  'a percentage and a 3D function': bar('style="transform:translate3d(10%,20px,0) scaleY(2)"'),
  'dashes in the units of pathLength':
    '<circle cx="80" cy="80" r="50" fill="none" stroke="red" stroke-width="12" pathLength="4" stroke-dasharray="3 1"/>',
  'a fade in': style('rect{opacity:0;animation:1s a forwards}@keyframes a{to{opacity:1}}') + bar(),
  'an animation that ends at its start':
    style(
      'rect{animation:a 1s 2 alternate;animation-fill-mode:both}@keyframes a{0%{translate:0 50px}to{translate:0 -50px}}',
    ) + bar(),
  'an animation that does not fill':
    style('rect{animation:a 1s}@keyframes a{to{opacity:0}}') + bar(),
  'a wipe':
    style(
      'rect{clip-path:inset(0 100% 0 0);animation:a 1s both}@keyframes a{to{clip-path:inset(0)}}',
    ) + bar(),
  'SMIL entrances': bar(
    'opacity="0" transform="scale(0)"',
    '<set attributeName="opacity" to="1" begin="1s"/><set attributeName="fill" to="lime" begin="click"/><animateTransform attributeName="transform" type="scale" values="0;2;1.2" dur="1s" fill="freeze"/>',
  ),
  'selectors of every kind':
    style('.a rect,[data-k="x y"]{fill:blue} .a+g>.b.c{fill:lime} #z~rect{opacity:.2}') +
    `<g class="a">${bar()}</g><g id="z">${bar('class="c b" transform="translate(0 30)"')}</g>${bar('data-k="x y" transform="translate(0 60)"')}`,
};

/** Counts the pixels whose colour on white is far from that of all their neighbours in `other`. */
function countStrays(image, other) {
  const onWhite = (data, i, c) => 255 + ((data[4 * i + c] - 255) * data[4 * i + 3]) / 255;
  const steps = [-SIDE, 0, SIDE].flatMap((row) => [row - 1, row, row + 1]);
  const isNear = (i, j) =>
    [0, 1, 2].every((c) => Math.abs(onWhite(image, i, c) - onWhite(other, j, c)) < 100);
  let count = 0;
  for (let i = 0; i < SIDE * SIDE; i++) if (!steps.some((step) => isNear(i, i + step))) count++;
  return count;
}

describeWith('chromium', 'an SVG', () => {
  const open = useChromium();
  let page;
  beforeAll(async () => {
    page = await open();
  });

  // Chromium hints its glyphs, so an edge may lie a pixel away.
  it.each(Object.keys(DRAWINGS))('lies within a pixel of Chromium with %s', async (name) => {
    await page.setContent(`<body style="margin:0">${svg(DRAWINGS[name])}`);
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
      document.querySelector('svg').setCurrentTime(60);
    });
    const shot = await page.screenshot({ clip: { x: 0, y: 0, width: SIDE, height: SIDE } });
    const expected = await sharp(shot).ensureAlpha().raw().toBuffer();
    const { data } = await draw(DRAWINGS[name]);
    expect(countStrays(expected, new Uint8Array(data.length))).toBeGreaterThan(200);
    expect(countStrays(data, expected) + countStrays(expected, data)).toBeLessThan(40);
  });
});

it('draws an element without its looping animation', async () => {
  const spin = style('rect{animation:a 1s infinite}@keyframes a{to{transform:rotate(90deg)}}');
  expect(pixelAt(await draw(spin + bar()), 40, 70)).toEqual([0xcc, 0, 0x33, 255]);
});

const nested = (depth) => `${'<g>'.repeat(depth)}${bar()}${'</g>'.repeat(depth)}`;

it('draws elements that are nested up to the limit', async () => {
  expect(pixelAt(await draw(style('g{opacity:1}') + nested(399)), 40, 70)[3]).toBe(255);
});

it.each([
  ['unsupported', /clip-path circle\(30%\)/, bar('style="clip-path:circle(30%)"')],
  ['unsupported', /transform perspective/, bar('style="transform:perspective(9px) rotateY(9deg)"')],
  ['unsupported', /transform-origin.*fill-box/, text('style="scale:2;transform-box:fill-box"')],
  [
    'unsupported',
    /animation "blink", which loops/,
    style('rect{opacity:0;animation:blink 1s infinite}@keyframes blink{50%{opacity:1}}') + bar(),
  ],
  [
    'unsupported',
    /<animateMotion>/,
    bar('', '<animateMotion path="M0 0h9" dur="1s" fill="freeze"/>'),
  ],
  ['unsupported', /its text cannot/, text('', '<textPath href="#gone">Wave</textPath>')],
  ['too-large', /path of its text/, text('', '<textPath path="M0 9H1e30">Wave</textPath>')],
  ['too-large', /elements are nested.*400/, nested(401)],
  ['too-large', /elements are nested.*400/, nested(50_000)],
  ['too-large', /brackets are nested/, style('@media all{'.repeat(9000))],
  ['too-large', /brackets are nested/, bar(`stroke="${'var(--a,'.repeat(9000)}"`)],
])('refuses as %s, saying %s', (code, cause, body) =>
  expectRefusal(draw(body), 'a.svg', code, cause),
);
