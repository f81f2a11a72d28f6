// Serves this checkout on loopback and starts Chromium, for the tests and the benchmark.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findProgram, PROGRAMS } from './programs.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.webm': 'video/webm',
  '.svg': 'image/svg+xml',
  '.css': 'text/css',
};
const NO_NETWORK = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

/**
 * Starts a server for the files of this checkout. The path `/` is an empty page, and the query
 * `?csp=` sets a response's Content Security Policy. `replace(path)` may return text to serve in
 * place of a file, and `headers` are added to every successful response.
 */
export async function serveCheckout({ replace, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    const csp = searchParams.get('csp');
    if (csp) response.setHeader('Content-Security-Policy', csp);
    try {
      const body =
        pathname === '/'
          ? '<!doctype html>'
          : (await replace?.(pathname)) || (await readFile(join(ROOT, pathname)));
      const type = TYPES[extname(pathname) || '.html'] ?? 'text/plain';
      response.writeHead(200, { ...headers, 'Content-Type': type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

export function launchChromium(args = []) {
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error(`Chromium was not found. ${PROGRAMS.chromium.cure}`);
  return chromium.launch({ executablePath, args: [...NO_NETWORK, ...args] });
}
