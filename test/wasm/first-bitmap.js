import { BitmapData } from '../../dist/index.js';

const output = document.querySelector('output');
try {
  output.textContent = new BitmapData(1, 1).getPixel32(0, 0).toString(16);
} catch (error) {
  output.textContent = error.message;
}
