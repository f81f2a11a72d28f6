import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { serveCheckout } from '../../scripts/chromium.js';
import * as stage from '../../src/hosts/stage/index.js';
import * as core from '../../src/index.js';
import { useFolder } from '../node/support.js';
import { fingerprints } from '../stage/scenes.js';

const { at, put } = useFolder();
const { FIREFOX_PATH } = process.env;

it.runIf(FIREFOX_PATH)(
  'runs the CPU path in the Firefox at FIREFOX_PATH, with the bytes of Node',
  async () => {
    const pages = await serveCheckout();
    const inbox = createServer().listen(0, '127.0.0.1');
    await once(inbox, 'listening');
    // Our own server as its proxy keeps Firefox from calling home.
    const proxy = {
      type: 1,
      http: '127.0.0.1',
      ssl: '127.0.0.1',
      http_port: Number(new URL(pages.origin).port),
      ssl_port: Number(new URL(pages.origin).port),
    };
    put(
      'user.js',
      Object.entries(proxy)
        .map(([key, value]) => `user_pref("network.proxy.${key}", ${JSON.stringify(value)});`)
        .join('\n'),
    );
    const url = `${pages.origin}/test/canvas/firefox.html#http://127.0.0.1:${inbox.address().port}`;
    const firefox = spawn(FIREFOX_PATH, ['--headless', '--no-remote', '--profile', at(), url], {
      stdio: 'ignore',
    });
    onTestFinished(() => {
      firefox.kill();
      pages.close();
      inbox.close();
    });
    const [request, response] = await once(inbox, 'request');
    const found = await json(request);
    response.end();
    firefox.kill();
    await once(firefox, 'close');
    expect(found).toEqual({
      frames: await fingerprints({ ...core, ...stage }),
      greys: Array(37 * 4).fill(expect.closeTo(32, -0.5)),
      size: [40, 20],
      arrived: true,
      disposes: 'function',
    });
  },
);
