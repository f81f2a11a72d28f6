// Runs a suite in Chromium and, under LONG=1, in Firefox and WebKit at a pixel ratio of 2. The last
// two get the part of Playwright's `Page` that such suites use. Their page is an iframe, because
// their windows cannot be made small.
import sharp from 'sharp';
import { afterAll, beforeAll, describe } from 'vitest';
import { serveCheckout } from '../../scripts/chromium.js';
import { LAUNCHERS, PIXEL_RATIO } from '../../scripts/other-browsers.js';
import { useChromium } from './browser.js';
import { joinedFile } from './joined.js';
import { IS_LONG } from './long.js';
import { describeWith } from './programs.js';

/** Runs in the outer page. */
async function openFrame({ path, width, height, reducedMotion }) {
  const frame = Object.assign(document.createElement('iframe'), { src: path });
  frame.style.cssText = `position:fixed;left:0;top:0;border:0;width:${width}px;height:${height}px`;
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const view = frame.contentWindow;
  globalThis.heard = [];
  view.addEventListener('error', ({ message }) => heard.push(message));
  view.addEventListener('unhandledrejection', ({ reason }) => heard.push(`${reason}`));
  view.console.warn = view.console.error = (text) => heard.push(`${text}`);
  const { matchMedia } = view;
  if (reducedMotion) view.matchMedia = (query) => matchMedia(/reduce/.test(query) ? 'all' : query);
  const script = view.document.createElement('script');
  script.text = `globalThis.load = (path) => im${''}port(location.origin + path)`;
  view.document.head.append(script);
}

/** Like `JSON.stringify`, but the result is JavaScript that keeps the bytes of pictures. */
function toSource(value) {
  const marked = JSON.stringify(value, (_, each) =>
    each instanceof Uint8ClampedArray ? `bytes:${each}` : each,
  );
  return marked?.replace(/"bytes:([\d,]*)"/g, 'new Uint8ClampedArray([$1])');
}

async function openInFrame(driver, origin, path, options) {
  const { viewport = { width: 640, height: 480 }, deviceScaleFactor = 1, reducedMotion } = options;
  const listeners = [];
  const evaluate = async (work, argument) => {
    const call = typeof work === 'string' ? work : `(${work})(${toSource(argument)})`;
    const reply = await driver.run(`(async () => frames[0].eval(${JSON.stringify(call)}))()
      .then((value) => ({ value }), (error) => ({ error: error + '\\n' + error.stack }))
      .then((outcome) => JSON.stringify({ ...outcome, heard: heard.splice(0) },
        (_, each) => each?.BYTES_PER_ELEMENT ? [...each] : each))`);
    const { value, error, heard } = JSON.parse(reply);
    for (const message of heard) for (const listener of listeners) listener({ message });
    if (error) throw new Error(error);
    return value;
  };
  await driver.goto(`${origin}/`);
  await driver.run(`(${openFrame})(${JSON.stringify({ path, ...viewport, reducedMotion })})`);
  return {
    evaluate,
    on: (type, listener) => type === 'pageerror' && listeners.push(listener),
    mouse: { move: driver.moveMouse },
    /** The picture has the pixel ratio that the test asked for, so its coordinates hold. */
    async screenshot() {
      // WebKit's screenshot is of the last frame that it painted.
      await driver.run(
        `(async () => { ${'await new Promise(requestAnimationFrame);'.repeat(3)} })()`,
      );
      const [width, height] = [viewport.width, viewport.height].map((side) => side * PIXEL_RATIO);
      return sharp(await driver.screenshot())
        .extract({ left: 0, top: 0, width, height })
        .resize(viewport.width * deviceScaleFactor, null, { kernel: 'nearest' })
        .png({ compressionLevel: 0 })
        .toBuffer();
    },
    close: () => evaluate('0'),
  };
}

function useOtherBrowser(name, isJoined) {
  let server;
  let driver;
  beforeAll(async () => {
    server = await serveCheckout({ replace: isJoined ? joinedFile : undefined });
    driver = await LAUNCHERS[name](server.origin);
  });
  afterAll(async () => {
    await driver?.close();
    server?.close();
  });
  return (path = '/', options = {}) => openInFrame(driver, server.origin, path, options);
}

/** Calls `suite(open, browserName)` for Firefox and WebKit, under LONG=1. */
export function describeOtherBrowsers(title, suite, { isJoined } = {}) {
  if (!IS_LONG) return describe.skip(`${title} in Firefox and WebKit`, () => {});
  for (const name of Object.keys(LAUNCHERS))
    describeWith(name, `${title} in ${name}`, () => suite(useOtherBrowser(name, isJoined), name));
}

export function describeEveryBrowser(title, suite) {
  describeWith('chromium', `${title} in chromium`, () =>
    // Text with coloured fringes could not be compared with a canvas's.
    suite(useChromium(['--disable-lcd-text']), 'chromium'),
  );
  describeOtherBrowsers(title, suite);
}
