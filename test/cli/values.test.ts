import { expect, it } from 'vitest';
import { columnsOf, wrapText } from '../../src/bake/wrap-text.js';
import {
  parseBackground,
  parseColor,
  parseColors,
  parseNumber,
  parseQuality,
  parseSize,
  parseTime,
} from '../../src/node/bake/values.js';
import { expectSameBytes } from '../support/pictures.js';
import { useCli } from './run.js';

const { bake } = useCli();

it.each([
  [parseTime, ['2', '2s', '2 Secs', '2000MS', '0:02', '0:00:02.0'], 2],
  [parseTime, ['1m30s', '1:30', '1.5min'], 90],
  [parseNumber, ['0.5', '50%', '1/2', '.5X', '0.5px'], 0.5],
  [parseQuality, ['80', '80%'], 80],
  [parseSize, ['1080p', '1080P', '1920X1080', '1920 × 1080'], { width: 1920, height: 1080 }],
  [parseSize, ['512', '512px'], { width: 512, height: 512 }],
  [parseSize, ['480p'], { width: 854, height: 480 }],
  [parseSize, ['9:16'], { aspectRatio: 0.5625 }],
  [parseSize, ['200%', '2x'], { factor: 2 }],
  [parseColor, ['008080', 'Teal', 'RGB(0, 128, 128)', 'hsl(180 100% 25.1%)'], 0x008080],
  [parseColors, ['red,rgb(1,2,3), #00f'], [0xff0000, 0x010203, 0x0000ff]],
  [parseBackground, ['Transparent', 'none', 'rgba(0,0,0,0)'], 'transparent'],
])('%o reads %j', async (parse, texts, value) => {
  for (const text of texts) expect(await parse(text)).toEqual(value);
});

it.each([
  [parseTime, ['', 's', '2x', '0:75', '2s later']],
  [parseNumber, ['', '%', '1/0', '1/2/3', 'two']],
  [parseSize, ['0', '0x5', '9:0', 'p', '-5', 'constructor']],
  [parseColor, ['transparent', 'rgb(1 2 3 / 50%)', 'reddish', 'constructor']],
])('%o refuses %j', async (parse, texts) => {
  for (const text of texts) await expect(async () => parse(text)).rejects.toThrow(/^Expected/);
});

it("an effect's own flags take the same forms", async () => {
  const line = 'afterimage flag.png --frames 3';
  const [[plain], [typed]] = [
    await bake(
      `${line} --scale 2 --duration 0.5 --interval 0.05 --alpha 0.8 --tint 008080 --blend-mode add --path eight`,
    ),
    await bake(
      `${line} --scale 2X --duration 500ms --interval 50ms --alpha 80% --tint Teal --blend-mode ADD --path Eight`,
    ),
  ];
  expectSameBytes(typed.data, plain.data, plain.width);
});

it.each([
  ['Short', ['Short']],
  ['one two three four five', ['one two three', 'four five']],
  ['kept\napart', ['kept', 'apart']],
  ['a well-remembered afternoon', ['a well-remembered', 'afternoon']],
  ['x'.repeat(30), ['x'.repeat(15), 'x'.repeat(15)]],
])('wraps %j into even lines', (text, lines) => {
  expect(wrapText(text, 20)).toEqual(lines);
});

it('wraps text that has no spaces, and splits no character', () => {
  for (const text of ['今日はとても良い天気ですね、散歩に行きましょう。', '👩‍👩‍👧'.repeat(12)]) {
    const lines = wrapText(text, 12);
    expect(lines.join('')).toBe(text);
    expect(Math.max(...lines.map(columnsOf))).toBeLessThanOrEqual(12);
    expect(lines.filter((line) => /^[、。\u200d]/.test(line))).toEqual([]);
  }
});
