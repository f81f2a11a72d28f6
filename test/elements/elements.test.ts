import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';
import { describeCrtElement } from './crt.js';
import { describeMorphElement } from './morph.js';
import { describePages } from './pages.js';

it('does nothing when a server imports it', () => {
  const program = `
    const before = Object.keys(globalThis).length;
    for (const entry of ['elements', 'elements.min.js', 'dom', 'dom.min.js']) await import('blitfx/' + entry);
    console.log(Object.keys(globalThis).length - before);`;
  expect(`${execFileSync(process.execPath, ['--input-type=module'], { input: program })}`).toBe(
    '0\n',
  );
});

describeWith('chromium', 'the elements', () => {
  // Text with coloured fringes could not be compared with a canvas's.
  const open = useChromium(['--disable-lcd-text']);
  describeMorphElement(open);
  describeCrtElement(open);
  describePages(open);
});
