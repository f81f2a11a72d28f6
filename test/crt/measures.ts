import { range } from './arena.js';
import { pixelOf } from './support.js';

export const GREY = [140, 140, 140, 255];
export const WHITE = [255, 255, 255, 255];
export const BLACK = [0, 0, 0, 255];

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
export const spread = (values) => Math.max(...values) - Math.min(...values);
export const columnOf = (frame, x, c = 1) =>
  range(frame.height).map((y) => pixelOf(frame, x, y)[c]);
export const rowOf = (frame, y, c = 1) => range(frame.width).map((x) => pixelOf(frame, x, y)[c]);
export const centroid = (values) =>
  mean(values.map((value, i) => value * (i + 0.5))) / mean(values);
const LINEAR = range(256).map((level) =>
  level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

export function luminanceOf({ data }) {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4)
    sum +=
      0.2126 * LINEAR[data[at]] + 0.7152 * LINEAR[data[at + 1]] + 0.0722 * LINEAR[data[at + 2]];
  return sum / (data.length / 4);
}

/** The hue of a colour in degrees, from -60 to 300. */
export function hueOf([red, green, blue]) {
  const [high, range] = [Math.max(red, green, blue), spread([red, green, blue])];
  if (high === red) return (60 * (green - blue)) / range;
  return high === green ? 120 + (60 * (blue - red)) / range : 240 + (60 * (red - green)) / range;
}

export const deviationOf = (values) => {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
};
