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

  it.each([
    ['float sum = a + b; x = c * sum;', 'x=c*(a+b);'],
    ['float sum = a + b; x = c + sum;', 'x=c+(a+b);'],
    ['float sum = a + b; x = sum - c;', 'x=a+b-c;'],
    ['float product = a * b; x = c / product;', 'x=c/(a*b);'],
    ['float product = a * b; x = c - product;', 'x=c-a*b;'],
    ['vec2 product = a * b; x = product.y;', 'x=(a*b).y;'],
    ['float negated = -a; x = b - negated;', 'x=b-(-a);'],
    ['vec4 size = uValues[2]; x = size.x * size.y;', 'x=U[2].x*U[2].y;'],
  ])('inlines, in the same order of arithmetic, the local of %s', (body, inlined) => {
    expect(createGlslMinifier()(`void main() { ${body} }`)).toBe(`void main(){${inlined}}`);
  });

  it.each([
    ['is used twice', 'float sum = a + b; x = sum * sum;'],
    ['is changed', 'float sum = a; sum += b;'],
    ['reads what is then changed', 'float old = a; a = b; x = old;'],
    ['reads what is then changed in part', 'float old = a.x; a.x *= b; x = old;'],
  ])('keeps a local that %s', (_, body) => {
    expect(namesIn(body)).toHaveLength(1);
  });
});
