// Describes an option's values and default in Markdown, for the manual and the API reference.
const KINDS = { boolean: 'true, false', color: '0xRRGGBB', colors: 'a list of 0xRRGGBB' };
const SHAPES = { integer: 'whole, ', point: '`{ x, y }`, ', channels: '`[r, g, b]`, ' };

export function valuesOf({ type, choices, min, max, unit }) {
  const range = `${SHAPES[type] ?? ''}${min} to ${max}${unit ? ` ${unit}` : ''}`;
  return KINDS[type] ?? choices?.map((choice) => `\`${choice}\``).join(', ') ?? range;
}

export function defaultOf({ type, default: value }) {
  if (value === undefined) return '';
  if (type === 'color') return `0x${value.toString(16).padStart(6, '0')}`;
  return type === 'point' ? `${value.x}, ${value.y}` : [value].flat().join(', ');
}
