// What Aseprite adds to a sheet: tags that count frames, and pivots kept in slices.
import { FileError } from '../error.js';
import type { Tags } from './names.js';
import { type Json, listOf, objectOf, type SheetFile, type Sprite } from './sheet-json.js';

function cycleOf(frames: Sprite[], direction: unknown): Sprite[] | undefined {
  const bounce = (way: Sprite[]): Sprite[] => [...way, ...way.slice(1, -1).reverse()];
  switch (direction ?? 'forward') {
    case 'forward':
      return frames;
    case 'reverse':
      return frames.toReversed();
    case 'pingpong':
      return bounce(frames);
    case 'pingpong_reverse':
      return bounce(frames.toReversed());
  }
}

function tagsOf({ meta }: SheetFile): Json[] {
  return listOf(meta.frameTags).map(objectOf);
}

/** Whether the numbers that end the names jump, as they do where empty frames were left out. */
function skipsFrames(sprites: Sprite[]): boolean {
  const parts = sprites.map(({ name }) => /^(.*?)(\d+)(\.[a-z]+)?$/i.exec(name));
  return parts.some((part, i) => {
    const before = parts[i - 1];
    return part && before && part[1] === before[1] && Number(part[2]) > Number(before[2]) + 1;
  });
}

/** Split layers are named `hero (Body) 0.aseprite`, and would play one layer after another. */
export function checkLayersAreMerged(sheet: SheetFile): void {
  const layers = new Set<unknown>(
    sheet.sprites.flatMap(({ name }) => /\(([^()]+)\) (?:#.* )?\d+\.ase/.exec(name)?.[1] ?? []),
  );
  for (const { name } of tagsOf(sheet)) layers.delete(name);
  if (layers.size > 1) {
    const reason = 'its layers are separate frames. Export it again without "Split Layers".';
    throw new FileError(sheet.path, 'unsupported', reason);
  }
}

/** Only the tag that is to be played must be sound. */
export function asepriteTags(sheet: SheetFile, played?: string): Tags<Sprite> {
  const { path, sprites } = sheet;
  const tags: Tags<Sprite> = new Map();
  for (const tag of tagsOf(sheet)) {
    const [name, from, to] = [String(tag.name), Number(tag.from), Number(tag.to)];
    if (tags.has(name)) continue;
    const cycle = cycleOf(sprites.slice(from, to + 1), tag.direction);
    tags.set(name, cycle ?? []);
    if (name.normalize() !== played?.normalize()) continue;
    if (!cycle)
      throw new FileError(
        path,
        'invalid',
        `tag "${name}" has the unknown direction "${tag.direction}".`,
      );
    if (
      !(from >= 0 && from <= to && to < sprites.length) ||
      skipsFrames(sprites.slice(0, to + 1))
    ) {
      const reason = `tag "${name}" plays frames ${from} to ${to}, but the sheet leaves frames out.`;
      throw new FileError(path, 'invalid', `${reason} Export all frames, without "Ignore Empty".`);
    }
  }
  return tags;
}

/** Gives sprites the pivot of the first slice that has one. A key holds until the next. */
export function applySlicePivots({ meta, sprites }: SheetFile): void {
  const slices = listOf(meta.slices).map((slice) => listOf(objectOf(slice).keys).map(objectOf));
  const keys = slices.find((each) => each[0]?.pivot) ?? [];
  for (const [index, sprite] of sprites.entries()) {
    const key = keys.findLast(({ frame }) => Number(frame) <= index) ?? keys[0];
    const along = (axis: string): number =>
      Number(objectOf(key?.bounds)[axis]) + Number(objectOf(key?.pivot)[axis]);
    const pivot = { x: along('x') / sprite.size.width, y: along('y') / sprite.size.height };
    if (Number.isFinite(pivot.x + pivot.y)) sprite.pivot ??= pivot;
  }
}
