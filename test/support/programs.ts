import { describe, it } from 'vitest';
import { findProgram, PROGRAMS } from '../../scripts/programs.js';

/** A suite that is skipped without `program`, or fails without it under CI=true. */
export function describeWith(program, name, body) {
  const title = `${name} [needs ${program}]`;
  if (findProgram(program)) return describe(title, body);
  if (process.env.CI !== 'true') return describe.skip(title, body);
  return it(title, () => {
    throw new Error(
      `${program} is missing, and CI may not skip a suite. ${PROGRAMS[program].cure}`,
    );
  });
}
