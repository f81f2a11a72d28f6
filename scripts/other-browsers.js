// Starts Firefox and WebKitGTK for the tests, at a pixel ratio of 2. Both have WebGL2 only on a
// display, so each gets a virtual one. A launcher resolves to a driver with the methods `goto(url)`,
// `run(expression)`, which resolves to a string, `screenshot()`, `moveMouse(x, y)` and `close()`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './programs.js';

export const PIXEL_RATIO = 2;
const WINDOW = { width: 660, height: 720 };

async function startDisplay() {
  const args = ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', '1600x1600x24'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const [number] = await Promise.race([once(server.stdio[3], 'data'), once(server, 'exit')]);
  return { env: { ...process.env, DISPLAY: `:${`${number}`.trim()}` }, stop: () => server.kill() };
}

async function launchFirefox(origin) {
  const { launch } = await import('puppeteer-core');
  const display = await startDisplay();
  // With the test's own server as its proxy, Firefox's background requests never leave the machine.
  const { hostname, port } = new URL(origin);
  const extraPrefsFirefox = { 'network.proxy.type': 1, 'media.autoplay.default': 0 };
  for (const scheme of ['http', 'ssl']) {
    extraPrefsFirefox[`network.proxy.${scheme}`] = hostname;
    extraPrefsFirefox[`network.proxy.${scheme}_port`] = Number(port);
  }
  extraPrefsFirefox['layout.css.devPixelsPerPx'] = `${PIXEL_RATIO}`;
  const executablePath = findProgram('firefox');
  const options = { browser: 'firefox', headless: false, env: display.env, timeout: 100_000 };
  const browser = await launch({
    ...options,
    executablePath,
    extraPrefsFirefox,
    defaultViewport: null,
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    moveMouse: (x, y) => page.mouse.move(x, y),
    close: () => browser.close().finally(display.stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit() {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const driver = spawn(findProgram('webkit'), ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: { ...display.env, GDK_SCALE: PIXEL_RATIO },
  });
  let base = `http://127.0.0.1:${port}`;
  const send = async (method, path, body) => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  while (driver.exitCode === null && !(await send('GET', '/status').catch(() => false)))
    await sleep(50);
  const alwaysMatch = {
    timeouts: { script: 100_000 },
    'webkitgtk:browserOptions': { args: ['--automation', '--autoplay-policy=allow'] },
  };
  base += `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  await send('POST', '/window/rect', WINDOW);
  return {
    goto: (url) => send('POST', '/url', { url }),
    run: (expression) =>
      send('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
    // On a busy machine a screenshot can lag behind the page, so it is repeated until it settles.
    async screenshot() {
      let [previous, latest] = [undefined, await send('GET', '/screenshot')];
      for (let left = 4; left > 0 && latest !== previous; left--)
        [previous, latest] = [latest, await send('GET', '/screenshot')];
      return Buffer.from(latest, 'base64');
    },
    moveMouse: (x, y) =>
      send('POST', '/actions', {
        actions: [{ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }] }],
      }),
    close: () =>
      send('DELETE', '').finally(() => {
        driver.kill();
        display.stop();
      }),
  };
}

export const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };
