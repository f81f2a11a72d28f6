import { mkdirSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { probeFrames } from '../../src/node/index.js';
import { useChromium } from '../support/browser.js';
import { expectCloseToCpu } from '../support/gpu.js';
import { describeWith } from '../support/programs.js';
import {
  expectRefusal,
  pixelAt,
  pngOf,
  quarters,
  RED,
  readAll,
  sharpOf,
  solid,
  useFolder,
} from './support.js';

const { at, put } = useFolder();
const SIZE = 'width="40" height="40"';
const svg = (body, root = SIZE) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>${body}</svg>`;
const box = (more = '', x = 0) => `<rect x="${x}" width="10" height="20" ${more}/>`;
const FILL = '<rect width="100%" height="100%" fill="#e02828"/>';
const image = (link) => `<image ${SIZE} xlink:href="${link}"/>`;
const embedded = async (format, type = `image/${format}`) =>
  svg(
    image(
      `data:${type};base64,${(await sharpOf(quarters(40, 40))[format]({ lossless: true }).toBuffer()).toString('base64')}`,
    ),
  );
const draw = async (text, options) => (await readAll(put('a.svg', text), options))[0].pixels;

const DRAWINGS = {
  'variables that inherit, nest and fall back': svg(
    `<style>:root{--a:#e02828;--b:var(--a)} g{--a:blue} rect{fill:var(--b)} .own{fill:var(--a)} .gone{fill:var(--no,var(--nor,lime))}</style>
     ${box()}<g fill="teal">${box('', 10)}${box('class="own"', 20)}${box('class="gone"', 30)}${box('y="20" style="fill:var(--no)"')}</g>`,
  ),
  'variables under the cascade': svg(
    `<style><![CDATA[#x{--c:red} svg>rect.k{--c:blue} rect{--c:lime;fill:var(--c)} .i{fill:teal!important}]]></style>
     ${box('id="x" class="k"')}${box('class="k" fill="gold"', 10)}${box('style="--c:gold"', 20)}${box('class="i" style="fill:var(--c)"', 30)}`,
  ),
  'variables in attributes and gradients': svg(
    `<linearGradient id="g"><stop stop-color="var(--c)"/><stop offset="1" style="stop-color:rgb(var(--parts))"/></linearGradient>
     ${box('fill="url(#g)"')}${box('fill="var(--c)" opacity="var(--o)"', 20)}`,
    `${SIZE} style="--c:#f80;--parts:0 80 255;--o:.5"`,
  ),
  'variables that each use of a symbol sets': svg(
    `<symbol id="s">${box('fill="var(--c, gray)"')}</symbol><defs><g id="g"><use href="#s"/></g></defs>
     <use href="#s" style="--c:red"/><use xlink:href="#g" x="10" style="--c:blue"/><use href="#s" x="20"/>`,
  ),
  'a dark scheme, and newer colours': svg(
    `<style>rect{fill:red} @media (prefers-color-scheme:dark){rect{fill:white}} @media screen{.s{fill:blue}} rect::before{fill:gold}</style>
     ${box()}${box('class="s"', 10)}${box('style="fill:oklch(60% .1 150)"', 20)}${box('style="fill:light-dark(teal,pink)"', 30)}`,
  ),
  'lengths in inches and points': svg(
    '<rect width="15pt" height="0.25in" fill="red"/>',
    'width="0.5in" height="30pt"',
  ),
  'a background, beside a narrow view box': svg(
    box('fill="red"'),
    `${SIZE} viewBox="5 5 20 40" style="background-color:teal"`,
  ),
  'a style that sizes it too': svg(FILL, 'width="64" height="32" style="width:1em;height:1em"'),
  'queries of size and support, and a slip': svg(
    `<style>rect{fill:red} @media (min-width:30px){.a{fill:blue}} @media (max-width:30px){rect{fill:lime}} @supports not (fill:red){rect{fill:gold}}</style>
     ${box('style="undefined"')}${box('class="a"', 10)}`,
  ),
  'a hidden picture that is used': (await embedded('webp')).replace(
    /<image.*\/>/,
    '<g display="none"><g id="p">$&</g></g><use href="#p"/>',
  ),
  'no size': svg('<rect x="50" y="20" width="30" height="10" fill="red"/>', ''),
  'no size, and shares of it': svg(FILL, 'width="100%" height="100%"'),
  'only a width': svg(FILL, 'width="64"'),
  'entities, and a long comment': `<!DOCTYPE svg [<!ENTITY st "fill:teal;">]><!--${' '.repeat(70_000)}-->${svg(box('style="&st;"'))}`,
  'an SVG inside it': svg(
    image(
      `data:image/svg+xml,${encodeURIComponent(svg(box('fill="var(--c)"'), `${SIZE} style="--c:red"`))}`,
    ),
  ),
  'an embedded WebP': await embedded('webp'),
  'an embedded GIF': await embedded('gif'),
  'an embedded PNG of a wrong type': await embedded('png', 'img/png'),
};

describeWith('chromium', 'an SVG', () => {
  const open = useChromium();
  let page;
  beforeAll(async () => {
    page = await open();
  });

  it.each(Object.keys(DRAWINGS))('comes out as in Chromium with %s', async (name) => {
    const expected = await page.evaluate(async (base64) => {
      const { loadPixels } = await load('/dist/hosts/canvas/index.js');
      const { width, height, data } = await loadPixels(`data:image/svg+xml;base64,${base64}`);
      return { width, height, data };
    }, Buffer.from(DRAWINGS[name]).toString('base64'));
    const limits = { within: 3, outliers: 0 };
    await expectCloseToCpu(
      `svg-${name.replace(/\W+/g, '-')}`,
      await draw(DRAWINGS[name]),
      expected,
      limits,
    );
  });
});

it("crops nothing that lies beyond a browser's default size", async () => {
  const pixels = await draw(
    svg('<rect x="390" y="20" width="30" height="10" fill="#e02828"/>', ''),
  );
  expect([pixels.width, pixels.height, pixelAt(pixels, 419, 29)]).toEqual([420, 150, RED]);
});

it('enlarges lengths in points only as much as the rest', async () => {
  const pixels = await draw(svg('<rect width="15pt" height="40" fill="#e02828"/>'), {
    size: { width: 400, height: 400 },
  });
  expect([pixelAt(pixels, 199, 9), pixelAt(pixels, 200, 9)[3]]).toEqual([RED, 0]);
});

it('reads one of over 10 MB, one that is zipped, and one in Latin-1', async () => {
  const latin = `<?xml version="1.0" encoding="ISO-8859-1"?>${svg(`<title>é</title>${FILL}`)}`;
  expect(await draw(Buffer.from(latin, 'latin1'))).toEqual(solid(40, 40, RED));
  const large = svg(`<path d="M0 0${' '.repeat(11e6)}H40V40H0Z" fill="#e02828"/>`);
  expect(await draw(large)).toEqual(solid(40, 40, RED));
  expect(await draw(gzipSync(svg(FILL)))).toEqual(solid(40, 40, RED));
});

it('draws a picture from its own folder, and lists it among its files', async () => {
  mkdirSync(at('art'));
  const picture = put('art/é 1.png', await pngOf(solid(4, 4, RED)));
  expect(pixelAt(await draw(svg(image('art/é%201.png'))), 20, 20)).toEqual(RED);
  expect((await probeFrames(at('a.svg'))).files).toEqual([at('a.svg'), picture]);
});

it('reads no picture from outside its folder, by any way', async () => {
  mkdirSync(at('in'));
  const secret = put('secret.png', await pngOf(solid(4, 4, RED)));
  symlinkSync(secret, at('in/link.png'));
  for (const link of ['../secret.png', secret, `file://${secret}`, 'link.png']) {
    await expectRefusal(
      readAll(put('in/a.svg', svg(image(link)))),
      'a.svg',
      'unsupported',
      /outside/,
    );
  }
});

it('passes over what is hidden, and HTML that has a fallback', async () => {
  const html =
    '<foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>';
  const text = svg(
    `<g style="display:none">${image('gone.png')}</g><switch>${html}${FILL}</switch>`,
  );
  expect(await draw(text)).toEqual(solid(40, 40, RED));
});

const doubling = Array.from({ length: 40 }, (_, i) => `--v${i + 1}:var(--v${i}) var(--v${i})`).join(
  ';',
);

it.each([
  [
    'unsupported',
    svg(image('https://pictures.invalid/a.png')),
    /pictures\.invalid\/a\.png, which is not fetched/,
  ],
  ['missing', svg(image('gone.png')), /gone\.png/],
  [
    'unsupported',
    svg(image('data:image/png;base64,AAAA')),
    /embedded as data:image\/png cannot be drawn/,
  ],
  ['unsupported', svg(image('a.svg')), /a\.svg cannot be drawn.*deep/],
  ['unsupported', svg(box('fill="url(paints.svg#g)"')), /paints\.svg#g/],
  ['unsupported', svg(box('style="stroke-width:calc(1px*2)"')), /calc/],
  ['unsupported', svg('<use href="icons.svg#a"/>'), /icons\.svg#a/],
  ['unsupported', svg('<style>@import url("brand.css");</style>'), /brand\.css/],
  [
    'unsupported',
    svg(
      '<style>@font-face{font-family:Own;src:url(data:,)} text{font-family:Own}</style><text>A</text>',
    ),
    /"Own".*outlines/,
  ],
  [
    'unsupported',
    svg('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>'),
    /foreignObject/,
  ],
  ['unsupported', svg(box('fill="color-mix(in srgb, red, blue)"')), /color-mix/],
  ['too-large', svg(box(`style="--v0:a;${doubling};fill:var(--v40)"`)), /one style/],
  ['truncated', svg(FILL).slice(0, -6), /truncated/],
])('refuses what it cannot draw as %s: %#', (code, text, cause) =>
  expectRefusal(draw(text), 'a.svg', code, cause),
);
