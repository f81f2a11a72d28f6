// With "Split Layers", Aseprite exports each layer's frames in turn, from the bottom up, with the
// layer's opacity applied. They are put together again here.
import { FileError } from '../../error.js';
import {
  findWord,
  hasDefaultName,
  indexOfWord,
  type Named,
  namesAseprite,
  readNames,
  runsIn,
  tagsIn,
} from './aseprite-names.js';
import { type Json, listOf, objectOf, type SheetFile, type Sprite } from './sprite.js';

function refuse(path: string, cause: string, orElse = ''): never {
  const reason = `${cause}. Export it again without "Split Layers"${orElse}.`;
  throw new FileError(path, 'unsupported', reason);
}

/** The layer of each frame, as far as its name tells. */
function layerNames({ sprites, meta }: SheetFile, layers: Json[]): (string | undefined)[] {
  const tags = tagsIn(meta).map(({ name }) => name);
  const listed = layers.map(({ name }) => String(name));
  const words = listed.filter((name) => !tags.includes(name));
  return sprites.map((sprite) => {
    const { name } = sprite;
    if (!hasDefaultName(sprite)) return findWord(name, words)?.word;
    if (listed.length === 0) {
      const layer = /\(([^()]+)\)(?: #.*)?(?: \d+)?\.ase/.exec(name)?.[1];
      // A copy's title ends in a number in brackets.
      return layer && /\D/.test(layer) && !tags.includes(layer) ? layer : undefined;
    }
    // What opens such a name is a file's title, which a layer may share.
    const found = findWord(name, words);
    return (
      listed.find((layer) => name.includes(` (${layer})`)) ?? (found?.at ? found.word : undefined)
    );
  });
}

/** Whether the frames may be layers that nothing names: like runs, over one set of tags. */
function mayBeLayers({ sprites, meta }: SheetFile, layers: Json[]): boolean {
  const tags = tagsIn(meta);
  const frames = readNames(sprites, tags);
  const runs = runsIn(frames);
  const timing = (run: Named[]): string => run.map(({ sprite }) => sprite.duration).join();
  const areAlike = runs.length > 1 && runs.every((run) => timing(run) === timing(runs[0]));
  const areTooMany = layers.length > 0 && runs.length > layers.length;
  if (!namesAseprite(meta) || !areAlike || areTooMany) return false;
  const stems = runs.map(([{ stem }]) => stem);
  const areOneStem = new Set(stems).size === 1;
  if (!areOneStem && new Set(runs.map(([{ tag }]) => tag)).size > 1) return false;
  if (sprites.every(hasDefaultName) && !areOneStem) {
    return stems.every((stem) => layers.some(({ name }) => indexOfWord(stem, String(name)) >= 0));
  }
  if (tags.length === 0) return areOneStem;
  return tags.every(({ from, to }, i) => to < runs[0].length && from > (tags[i - 1]?.from ?? -1));
}

/** The name that a frame would have had without its layer, and that layer's group. */
function withoutLayer(name: string, { name: layer, group = '' }: Json): string {
  if (name.includes(` (${layer})`)) return name.replace(` (${layer})`, '');
  return [String(layer), String(group)].reduce((rest, word) => {
    const { at = -1 } = findWord(rest, [word]) ?? {};
    return at < 0 ? rest : rest.slice(0, at) + rest.slice(at + word.length);
  }, name);
}

/** Stacks frames of one name. A layer may lack some, where empty ones were left out. */
function stack(path: string, byLayer: Sprite[][]): Sprite[] {
  const namesOf = (sprites: Sprite[]): string => JSON.stringify(sprites.map(({ name }) => name));
  if (new Set(byLayer.map(namesOf)).size === 1) {
    const [bottom, ...upper] = byLayer;
    return bottom.map((sprite, i) => ({ ...sprite, overlays: upper.map((layer) => layer[i]) }));
  }
  if (byLayer.some((layer) => new Set(layer.map(({ name }) => name)).size < layer.length)) {
    refuse(path, 'its layers are separate frames, whose names do not tell them apart');
  }
  const frames = new Map<string, Sprite>();
  for (const sprite of byLayer.flat()) {
    if (!frames.get(sprite.name)?.overlays?.push(sprite))
      frames.set(sprite.name, { ...sprite, overlays: [] });
  }
  const parts = readNames([...frames.values()], []);
  const stems = [...new Set(parts.map(({ stem }) => stem))];
  return parts
    .sort(
      (a, b) => stems.indexOf(a.stem) - stems.indexOf(b.stem) || (a.number ?? 0) - (b.number ?? 0),
    )
    .map(({ sprite }) => sprite);
}

export function mergeLayers(sheet: SheetFile): Sprite[] {
  const { path, sprites, meta } = sheet;
  const listed = listOf(meta.layers).map(objectOf);
  const layers = listed.filter(({ name }) => !listed.some(({ group }) => group === name));
  const names = layerNames(sheet, layers);
  const used = [...new Set(names)];
  const withLayers = ', or with "Layers" in its JSON data and {layer} in its item filename';
  if (used.length < 2 || used.includes(undefined)) {
    if (used.length > 2 || mayBeLayers(sheet, layers))
      refuse(path, 'its frames may be separate layers', withLayers);
    return sprites;
  }
  const byLayer = used.map((name) => {
    const [layer, twin] = layers.filter((each) => each.name === name);
    if (!layer) refuse(path, 'its layers are separate frames', withLayers);
    if (twin) refuse(path, `it has two layers named "${name}"`);
    if ((layer.blendMode ?? 'normal') !== 'normal') {
      refuse(path, `its layer "${name}" is apart, and blends by ${layer.blendMode}`);
    }
    const own = sprites.filter((_, i) => names[i] === name);
    return {
      order: layers.indexOf(layer),
      sprites: own.map((sprite) => ({ ...sprite, name: withoutLayer(sprite.name, layer) })),
    };
  });
  return stack(
    path,
    byLayer.sort((a, b) => a.order - b.order).map((layer) => layer.sprites),
  );
}
