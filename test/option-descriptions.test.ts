import { expect, it } from 'vitest';
import { describeOptions } from '../scripts/build/option-descriptions.js';

const describe = (member) =>
  describeOptions('fog', 'fog.ts', `export interface FogOptions {\n${member}\n}`);

it("takes an option's meaning from the first paragraph of its TSDoc, as plain text", () => {
  const member = `
    /**
     * How thick it is, unless
     * \`depth\` is given.
     *
     * A detail for the editor.
     * @group Look
     */
    density?: number;`;
  expect(describe(member)).toEqual({
    density: { meaning: 'How thick it is, unless depth is given.', group: 'Look' },
  });
});

it.each(['density?: number;', '/** How thick it is. */ density?: number;'])(
  'refuses %s',
  (member) => {
    expect(() => describe(member)).toThrow(/fog.ts.*"density".*@group/);
  },
);
