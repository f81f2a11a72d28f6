// Real Chromium, on pages served from this checkout. Pages import the built package, unbundled.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { joinedFile } from './joined.js';
import { findProgram } from './program-list.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.css': 'text/css',
};
const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** Serves the checkout on loopback. `/` is an empty page, and `?csp=` sets a response's policy. */
export async function serveCheckout(isJoined = false) {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const csp = searchParams.get('csp');
    if (csp) response.setHeader('Content-Security-Policy', csp);
    try {
      const body =
        pathname === '/'
          ? '<!doctype html>'
          : (isJoined && (await joinedFile(pathname))) || (await readFile(join(ROOT, pathname)));
      response.setHeader('Content-Type', TYPES[extname(pathname) || '.html'] ?? 'text/plain');
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

/**
 * Starts Chromium for a suite, and returns a function that opens a page. In the page,
 * `load('/dist/index.js')` imports a module; a literal `import()` would be rewritten by Vitest.
 * `isJoined` is for a suite that opens many pages; see joined.ts.
 */
export function useChromium(args = [], { isJoined } = {}) {
  let server;
  let browser;
  beforeAll(async () => {
    server = await serveCheckout(isJoined);
    browser = await chromium.launch({
      executablePath: findProgram('chromium'),
      args: [...QUIET, ...args],
    });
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
