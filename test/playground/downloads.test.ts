// A visitor who has only the built site can install the library and look up its names.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { useChromium } from '../support/browser.js';
import { IS_LONG } from '../support/long.js';
import { describeWith } from '../support/programs.js';

const SITE = 'test-results/downloads';
const { version, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const run = promisify(execFile);

describe.runIf(IS_LONG)('the built site', () => {
  describeWith('chromium', 'served from a folder', () => {
    const open = useChromium();
    const project = mkdtempSync(join(tmpdir(), 'blitfx-visitor-'));
    afterAll(() => rmSync(project, { recursive: true }));
    beforeAll(async () => {
      const publicDir = join(project, 'public');
      await run(process.execPath, ['scripts/build-site-files.js', publicDir]);
      const options = { outDir: `../${SITE}`, emptyOutDir: true, reportCompressedSize: false };
      await build({ root: 'playground', publicDir, logLevel: 'error', build: options });
    }, 300_000);

    it('shows an install line that works', async () => {
      const page = await open(`/${SITE}/index.html#manual`);
      const [npm, ...words] = (await page.locator('.install code').textContent()).split(' ');
      expect(words[1]).toBe(`${new URL(page.url()).origin}/${SITE}/blitfx-${version}.tgz`);
      writeFileSync(join(project, 'package.json'), '{}');
      await run(npm, [...words, '--prefer-offline', '--no-audit', '--no-fund'], { cwd: project });
      const { stdout } = await run('npx', ['--no', '--', 'blitfx', '--version'], { cwd: project });
      expect(stdout.trim()).toBe(version);
    }, 300_000);

    it.each(['elements.min.js', 'elements-cpu.min.js', 'dom.min.js'])('offers %s', async (name) => {
      const page = await open(`/${SITE}/index.html#manual`);
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.locator(`.install a:text-is("${name}")`).click(),
      ]);
      expect(readFileSync(await file.path(), 'utf8')).toBe(readFileSync(`dist/${name}`, 'utf8'));
    });

    it("gives each entry's job, and an option's range and default", async () => {
      const page = await open(`/${SITE}/api/index.html`);
      expect(await page.innerText('.col-content')).toContain('Draw on a 2D canvas.');
      await page.goto(new URL('interfaces/blitfx.CrtOptions.html', page.url()).href);
      const curvature = await page.innerText('.tsd-member:has(#curvature)');
      expect(curvature).toMatch(/Values\s+0 to 1\s+Default\s+0\.18, in arcade/);
    });

    it('describes the names of every entry', async () => {
      const page = await open(`/${SITE}/index.html#manual`);
      await page.locator('.contents a:text-is("API reference")').click();
      const entries = Object.keys(exports).filter((path) => exports[path].types);
      for (const path of entries) {
        await page.locator(`.col-content a:text-is("blitfx${path.slice(1)}")`).waitFor();
      }
      await page.locator('.col-content a:text-is("blitfx/node")').click();
      await page.locator('.col-content .tsd-member-summary a:text-is("bake")').click();
      await page.locator('.col-content :text("Renders an effect into a file")').waitFor();
    });
  });
});
