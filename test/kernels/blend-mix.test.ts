import fc from 'fast-check';
import { describe, it } from 'vitest';
import { kernels } from '../../src/cpu/wasm/kernels.js';
import { expectPixelTwin, rectangles } from '../support/twins.js';
import { blendNormal } from './pixel-twins.js';

const level = (value) => Math.max(0, Math.min(255, Math.floor(value)));
const composite = (mixed, s, d, sa, da) => (mixed + s * (255 - da) + d * (255 - sa)) / 255;

function hardLight(s, d, sa, da) {
  const [top, base] = [Math.min(s, sa), Math.min(d, da)];
  const mixed = 2 * top <= sa ? 2 * top * base : sa * da - 2 * (sa - top) * (da - base);
  return composite(mixed, s, d, sa, da);
}

/** A twin from a mode's colour and its alpha, which is source-over unless given. */
function mode(color, alpha = (s, d) => blendNormal(s, d)[3]) {
  return (s, d) => [...[0, 1, 2].map((c) => color(s[c], d[c], s[3], d[3])), alpha(s, d)].map(level);
}

const TWINS = {
  blendSubtract: mode((s, d) => d - s),
  blendLighten: mode((s, d, sa, da) => s + d - Math.min(s * da, d * sa) / 255),
  blendDarken: mode((s, d, sa, da) => s + d - Math.max(s * da, d * sa) / 255),
  blendDifference: mode(
    (s, d, sa, da) => s + d - (2 * Math.min(s * da, d * sa)) / 255,
    (s, d) => s[3] + d[3] - (s[3] * d[3]) / 255,
  ),
  blendInvert: mode((s, d, sa, da) => composite(sa * Math.max(0, da - d), s, d, sa, da)),
  blendHardLight: mode(hardLight),
  blendOverlay: mode((s, d, sa, da) => hardLight(d, s, da, sa)),
};

describe('blend kernels match their scalar twins', () => {
  it.each(Object.entries(TWINS))('%s', (name, twin) => {
    fc.assert(fc.property(rectangles, (layout) => expectPixelTwin(kernels()[name], twin, layout)));
  });
});
