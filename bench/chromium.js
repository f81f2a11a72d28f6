import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];
/** Cross-origin isolation gives the page its finest clock. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'].map((name) =>
      join(folder, name),
    ),
  );
  const found = [process.env.CHROMIUM_PATH, ...onPath].find((path) => path && existsSync(path));
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return found;
}

/** Opens a page of this checkout. Playwright answers its requests, so no server is needed. */
export async function openInChromium(path, args = []) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET, ...args],
  });
  const page = await browser.newPage();
  await page.route('**/*', async (route) => {
    const { pathname } = new URL(route.request().url());
    const contentType = pathname.endsWith('.html') ? 'text/html' : 'text/javascript';
    await route.fulfill({
      body: await readFile(join(ROOT, pathname)),
      contentType,
      headers: ISOLATED,
    });
  });
  await page.goto(`http://localhost/${path}`);
  return { page, version: browser.version(), close: () => browser.close() };
}
