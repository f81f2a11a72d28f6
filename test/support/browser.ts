// Real Chromium, on pages served from this checkout. Pages import the built package, unbundled.
import { afterAll, beforeAll } from 'vitest';
import { launchChromium, serveCheckout } from '../../scripts/chromium.js';
import { joinedFile } from './joined.js';

/**
 * Starts Chromium for a suite, and returns a function that opens a page. In the page,
 * `load('/dist/index.js')` imports a module; a literal `import()` would be rewritten by Vitest.
 * `isJoined` is for a suite that opens many pages; see joined.ts.
 */
export function useChromium(args = [], { isJoined } = {}) {
  let server;
  let browser;
  beforeAll(async () => {
    server = await serveCheckout({ replace: isJoined ? joinedFile : undefined });
    browser = await launchChromium(args);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });
  return async (path = '/', pageOptions = {}) => {
    const page = await browser.newPage(pageOptions);
    await page.addInitScript('globalThis.load = (path) => import(location.origin + path)');
    await page.goto(server.origin + path);
    return page;
  };
}

/** A WebGPU canvas stays blank in software unless the compositor is on the same Vulkan. */
export const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/** The driver's remarks, and what PixiJS says when a WebGPU app that has used any filter is destroyed. */
const NOT_OURS =
  /GL Driver Message \(OpenGL, Performance|CONTEXT_LOST_WEBGL|a 'bufferResource' was destroyed/;

/** Collects what a page throws and warns of. */
export function watchComplaints(page) {
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const isComplaint = ['warning', 'error'].includes(message.type());
    if (isComplaint && !NOT_OURS.test(message.text())) complaints.push(message.text());
  });
  return complaints;
}
