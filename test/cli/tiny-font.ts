// A TrueType font that no machine has installed. Its only letter, A, is a solid bar twice as wide as high.

const shorts = (...values) => Buffer.from(Int16Array.from(values).buffer).swap16();

function nameTable(names) {
  const texts = names.map((name) => Buffer.from(name, 'utf16le').swap16());
  const records = texts.map((text, i) =>
    shorts(3, 1, 0x409, i + 1, text.length, Buffer.concat(texts.slice(0, i)).length),
  );
  return Buffer.concat([shorts(0, texts.length, 6 + 12 * texts.length), ...records, ...texts]);
}

export function tinyFont(family) {
  const box = [0, 0, 1000, 500];
  const outline = [0x0101, 0x0101, 0, 0, 1000, 0, 0, 500, 0, -500];
  const bar = shorts(1, ...box, 3, 0, ...outline);
  const tables = Object.entries({
    cmap: shorts(0, 1, 3, 1, 0, 12, 6, 12, 0, 'A'.charCodeAt(0), 1, 1),
    glyf: bar,
    head: shorts(
      1,
      0,
      1,
      0,
      0,
      0,
      0x5f0f,
      0x3cf5,
      3,
      1000,
      ...Array(8).fill(0),
      ...box,
      0,
      8,
      2,
      0,
      0,
    ),
    hhea: shorts(1, 0, 800, -200, 0, 1000, 0, 0, 1000, 1, ...Array(7).fill(0), 2),
    hmtx: shorts(1000, 0, 1000, 0),
    loca: shorts(0, 0, bar.length / 2),
    maxp: shorts(1, 0, 2, 4, 1, 0, 0, 2, ...Array(8).fill(0)),
    name: nameTable([family, 'Regular']),
  });
  let offset = 12 + 16 * tables.length;
  const directory = tables.map(([tag, { length }]) => {
    offset += length;
    return Buffer.concat([Buffer.from(tag), shorts(0, 0, 0, offset - length, 0, length)]);
  });
  const header = shorts(1, 0, tables.length, 128, 3, 0);
  return Buffer.concat([header, ...directory, ...tables.map(([, bytes]) => bytes)]);
}
