import { launchChromium, serveCheckout } from '../scripts/chromium.js';

/** Cross-origin isolation gives the page its most precise clock. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Opens a page of this checkout in a Chromium of its own. */
export async function openInChromium(path, args = []) {
  const browser = await launchChromium(args);
  const server = await serveCheckout({ headers: ISOLATED });
  const page = await browser.newPage();
  await page.goto(`${server.origin}/${path}`);
  return { page, version: browser.version(), close: () => browser.close().finally(server.close) };
}
