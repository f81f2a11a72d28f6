// The particles take their colours from a capture, so each capture is compared with the screen.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changedPixels, countHues, ICON_FONT, screenOf } from '../elements/support.js';
import { openDom } from './support.js';

const SQUARE = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E%3ClinearGradient id='a'%3E%3Cstop stop-color='red'/%3E%3C/linearGradient%3E%3Crect width='9' height='9' fill='url(%23a)'/%3E%3C/svg%3E")`;

/** Each case is some HTML, in which the element `#it` is captured, and a script to run first. */
const CASES = {
  'boxes, shadows, filters and positioned parts': [
    `<div id=it style="position:relative;width:120px;height:60px;border:4px solid teal;border-radius:14px;box-shadow:0 9px 0 purple">
      <p style="position:absolute;right:-14px;top:-14px;margin:0;padding:14px;background:red;filter:hue-rotate(120deg)"></div>`,
  ],
  'attributes with colons, a data URL with a reference, and a missing image': [
    `<style>#it{background:${SQUARE}}</style><div id=it :class=a x-on:click=b @b=c style="width:90px;height:60px"><img src=/none.png alt="">
      <svg width=30 height=30 inkscape:label=a><rect sodipodi:role=b width=30 height=30 fill=blue /></svg></div>`,
  ],
  'large pictures, at the first attempt': [
    '<div id=it style="width:200px;height:90px;background-size:100% 50%;background-repeat:no-repeat"><img style="margin-top:45px;width:99px;height:45px"></div>',
    async () => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 900 });
      Object.assign(canvas.getContext('2d'), { fillStyle: 'green' }).fillRect(0, 0, 900, 900);
      $('#it').style.backgroundImage = `url(${canvas.toDataURL()})`;
      await Object.assign($('img'), { src: canvas.toDataURL('image/jpeg') }).decode();
      await new Promise((resolve) => setTimeout(resolve, 200));
    },
  ],
  // The box has the right width only with all three digits, however a browser hints the glyphs.
  'generated content and a counter': [
    `<style>ol{counter-reset:n 98;list-style:none;font-size:40px;line-height:50px;margin:0}
      li::before{background:#000;counter-increment:n;content:counter(n) attr(title)}</style><ol><li style="opacity:0"><li id=it title=W></ol>`,
  ],
  'an icon font': [
    `<style>@font-face{font-family:icons;src:url(${ICON_FONT})} i::after{font:60px icons;content:"\\ea71\\ea60"}</style><i id=it></i>`,
    () => document.fonts.load('9px icons'),
  ],
  'a font that a script has made': [
    '<div id=it style="font:50px/60px made">&#xea60;&#xea61;</div>',
    `new FontFace('made', 'url(${ICON_FONT})').load().then((face) => void document.fonts.add(face))`,
  ],
  'a web component with no box of its own, and a hidden part': [
    '<x-card id=it style="display:contents"><b style="display:block;width:50px;padding:20px;background:red"></b></x-card>',
    () => {
      $('#it').attachShadow({ mode: 'open' }).innerHTML =
        '<style>p{margin:0;width:90px;padding:9px;background:blue}</style><p><slot></slot></p><p style="visibility:hidden"></p>';
    },
  ],
  'what the visitor has entered and scrolled': [
    `<div id=it><textarea style="all:unset;display:block;width:99px;height:50px;font-size:40px;overflow:hidden"></textarea>
      <style>input{appearance:none;width:30px;height:30px;background:red} :checked{background:blue}</style><input type=checkbox>
      <div style="height:30px;overflow:hidden"><p style="margin:0;height:30px;background:red"><p style="margin:0;height:30px;background:lime"></div></div>`,
    () => {
      $('input').checked = true;
      $('textarea').value = 'W<';
      $('#it div').scrollTop = 30;
    },
  ],
  'a word of a gradient headline': [
    `<h1 style="margin:0;font-size:50px;background:linear-gradient(90deg,red,blue);background-clip:text;color:transparent">A <span id=it>word</span></h1>`,
  ],
  'a turned and zoomed table row': [
    '<table style="rotate:9deg;zoom:1.5;border-spacing:0"><tr><td style="width:70px"><td><tr id=it><td style="height:30px;background:red"><td style="width:30px;background:blue"></table>',
  ],
  'an SVG with a sprite and the colours of the page': [
    `<svg width=0 height=0><symbol id=s><rect width=40 height=40 fill=currentColor /></symbol></svg><style>circle{fill:var(--ink)}</style>
      <svg id=it width=90 height=40 style="--ink:gold;color:navy"><use href=#s /><circle cx=65 cy=20 r=20 /></svg>`,
  ],
  'shapes from a style sheet, and a filter and a clip that are defined elsewhere': [
    `<svg width=0 height=0><filter id=f><feColorMatrix type=hueRotate values=120 /></filter><clipPath id=c><rect width=30 height=20 /></clipPath></svg>
      <div id=it><div style="width:60px;height:30px;background:red;filter:url(#f)"></div><div style="height:30px;background:blue;clip-path:url(#c)"></div>
      <svg width=60 height=60><circle cx=30 cy=30 style="r:28px" /></svg></div>`,
  ],
  'one part of an SVG': [
    '<svg width=120 height=60><rect id=it x=9 width=60 height=60 fill=red /><rect x=80 width=40 height=60 fill=blue fill-opacity=.5 /></svg>',
  ],
  'an inline element around blocks': [
    '<x-card id=it><div style="height:30px;background:red"></div><div style="height:30px;background:blue"></div></x-card>',
  ],
  'a picture in a link, and a box that is raised above its line': [
    '<a id=it><img src=/test/golden/haze.png width=60 height=60><b><i style="display:inline-block;vertical-align:20px;padding:15px;background:red"></i></b></a>',
  ],
  'a generated box outside its element, and a round one': [
    `<style>#it::after{content:"";position:absolute;left:100%;padding:30px;background:red}</style>
      <div id=it style="position:relative;width:90px;height:90px;border-radius:calc(infinity * 1px);background:blue"></div>`,
  ],
  'the columns of a subgrid': [
    `<div style="display:grid;grid-template-columns:40px 90px;gap:20px"><div id=it style="display:grid;grid-column:1/-1;grid-template-columns:subgrid">
      <b style="height:30px;background:red"></b><b style="background:blue"></b></div></div>`,
  ],
  'a WebGL canvas': [
    '<div id=it><canvas width=90 height=60></canvas></div>',
    () => {
      const gl = $('canvas').getContext('webgl');
      gl.clearColor(1, 0, 0, 1);
      const draw = () => {
        gl.clear(gl.COLOR_BUFFER_BIT);
        realFrame(draw);
      };
      draw();
    },
  ],
};

/** Runs in the page: hides `#it`, and puts its capture in its place. */
async function showCapture() {
  const [{ CopyJob }, { rasterize }, { rectOf }] = await Promise.all(
    ['capture/copy', 'capture/rasterize', 'geometry'].map((name) =>
      load(`/dist/hosts/page/${name}.js`),
    ),
  );
  const copy = await new CopyJob($('#it'), {}).done;
  const { canvas } = await rasterize(copy, devicePixelRatio);
  const [{ x, y }, { offset, width }] = [rectOf($('#it')), copy.placement];
  canvas.style.cssText = `position:fixed;left:${x + offset.x}px;top:${y + offset.y}px;width:${width}px`;
  globalThis.showCanvas = () => document.documentElement.append(canvas);
  $('#it').style.visibility = 'hidden';
}

async function expectCaptureToMatch(page) {
  const rest = await screenOf(page);
  await page.evaluate(showCapture);
  const painted = changedPixels(rest, await screenOf(page), 64);
  await page.evaluate(() => showCanvas());
  expect(painted).toBeGreaterThan(300);
  const copy = await screenOf(page);
  // A baseline may be rounded the other way, which moves text by a CSS pixel.
  const wrong = [-2, -1, 0, 1, 2].map((rows) => {
    const [a, b] = [rest, copy].map(({ data }, i) => ({
      data: data.subarray(3 * 640 * (2 + i * rows), -3 * 640 * (3 - i * rows)),
    }));
    return changedPixels(a, b, 128);
  });
  expect(Math.min(...wrong)).toBeLessThan(painted * 0.05);
}

export function describeCapture(open, browser) {
  describe('a capture', () => {
    it.each(Object.entries(CASES))('has %s', async (_, [html, script]) => {
      const page = await openDom(open, `<main style="padding:30px">${html}</main>`, {
        deviceScaleFactor: 2,
      });
      await page.evaluate(script ?? '0');
      await expectCaptureToMatch(page);
    });

    it.runIf(browser === 'chromium')('has the font of a service on another origin', async () => {
      const page = await openDom(open, '<p id=it style="font:50px icons">&#xea60;&#xea61;</p>');
      const headers = { 'Access-Control-Allow-Origin': '*' };
      const css = '@font-face{font-family:icons;src:url(icons.ttf)} p::after{content:"\\ea62"}';
      await page.route('**/icons.css', (route) =>
        route.fulfill({ headers, contentType: 'text/css', body: css }),
      );
      await page.route('**/icons.ttf', (route) =>
        route.fulfill({ headers, body: readFileSync(`.${ICON_FONT}`) }),
      );
      await page.addStyleTag({ url: `http://localhost:${new URL(page.url()).port}/icons.css` });
      await page.evaluate(() => document.fonts.load('9px icons'));
      await expectCaptureToMatch(page);
    });

    it('leaves out the rows that are out of view, and gives the dust its colours', async () => {
      const rows =
        '<tr><td style="height:30px;width:60px;background:red"><td style="width:60px;background:lime">';
      const page = await openDom(
        open,
        `<table id=a style="border-spacing:0">${rows.repeat(300)}</table>`,
      );
      const reads = await page.evaluate(async () => {
        const seen = new Set();
        const { getComputedStyle: real } = window;
        globalThis.getComputedStyle = (element, pseudo) =>
          seen.add(element) && real(element, pseudo);
        dissolve(a, { duration: 1 });
        await takeOff();
        pass(0.4);
        return [...seen].filter((each) => each.matches('td')).length;
      });
      expect(reads).toBeLessThan(30);
      await page.evaluate(() => void a.animate({ opacity: 0 }, { fill: 'forwards' }));
      const [red, green, blue] = countHues(await screenOf(page));
      expect([red > 1000, green > 1000, blue]).toEqual([true, true, 0]);
    });
  });
}
