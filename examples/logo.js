import { showMorph } from 'blitfx/canvas';

const canvas = document.querySelector('canvas');
const logo = await showMorph(canvas, 'common/bolt.svg', 'common/planet.svg', {
  shape: 'swirl',
  scatter: 90,
});

const slider = document.querySelector('input');
slider.oninput = () => logo.seek(slider.valueAsNumber);
document.querySelector('#play').onclick = () => logo.play();
document.querySelector('#reverse').onclick = () => logo.reverse();
canvas.onpointermove = ({ offsetX, offsetY }) => {
  logo.pointer = { x: offsetX, y: offsetY };
};
canvas.onpointerleave = () => {
  logo.pointer = null;
};

requestAnimationFrame(function follow() {
  slider.value = logo.progress;
  requestAnimationFrame(follow);
});
