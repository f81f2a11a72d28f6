import { describe, expect, it } from 'vitest';
import { createGlslMinifier } from '../../scripts/build/glsl.js';

/** The names of the floats that a minified function declares, in order. */
function namesIn(body) {
  const minified = createGlslMinifier()(`void main() { ${body} }`);
  return [...minified.matchAll(/float (\w+)/g)].map(([, name]) => name);
}

describe('the GLSL minifier', () => {
  it('keeps names apart after one is declared in two blocks', () => {
    const [, inner, again, later] = namesIn(
      'float outer; { float twice; } { float twice; { float later = twice; } }',
    );
    expect(again).toBe(inner);
    expect(later).not.toBe(again);
  });

  it('keeps names apart when the letters run out', () => {
    const many = Array.from({ length: 26 }, (_, index) => `float value${index};`);
    expect(new Set(namesIn(`${many.join('')} float t; float u;`)).size).toBe(28);
  });
});
