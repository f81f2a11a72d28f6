import { addAfterimage, dissolve } from '../../dist/dom.min.js';
import '../../dist/elements.min.js';

const $ = (selector) => document.querySelector(selector);

// The CRT pictures its content again whenever that changes.
setInterval(() => {
  $('time').textContent = new Date().toLocaleTimeString();
}, 1000);
let isOn = true;
$('#power').onclick = () => {
  isOn = !isOn;
  $('blitfx-crt')[isOn ? 'powerOn' : 'powerOff']();
};

const effect = dissolve($('#scrubbed'));
effect.pause();
$('input').oninput = ({ target }) => {
  effect.progress = target.valueAsNumber;
};

// The old page is replaced at once, as a router would do it, and its dust plays on.
let pageNumber = 1;
$('#next').onclick = () => {
  const page = $('main > *');
  dissolve(page);
  page.replaceWith(Object.assign(page.cloneNode(), { textContent: `Page ${++pageNumber}` }));
};

addAfterimage($('#cursor'), {
  count: 24,
  spacing: 8,
  interval: 0.02,
  endScale: 0.2,
  ramp: [0x12a8e0, 0xff4f9a],
  silhouette: true,
});
addEventListener('pointermove', ({ x, y }) => {
  $('#cursor').style.translate = `${x}px ${y}px`;
});
