// Plays the chosen demo on the page's canvas.
import { show } from 'blitfx/canvas';
import { DEMOS, FRAME_RATE } from './demos.js';

const canvas = document.querySelector('canvas');
const menu = document.querySelector('select');
const started = {};

for (const name of Object.keys(DEMOS)) menu.add(new Option(name));
menu.value = 'fire';

setInterval(() => {
  started[menu.value] ??= new DEMOS[menu.value]();
  const demo = started[menu.value];
  demo.onEnterFrame();
  show(canvas, demo.screen);
}, 1000 / FRAME_RATE);
