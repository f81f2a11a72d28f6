// Merges the layers of an Aseprite sheet back into whole frames. With "Split Layers", Aseprite
// exports each layer's frames in turn, from the bottom layer up, with the layer's opacity already
// applied.
import { FileError } from '../../error.js';
import {
  findWord,
  hasDefaultName,
  indexOfWord,
  isFromAseprite,
  type ParsedFrame,
  parseNames,
  splitIntoRuns,
  tagsIn,
} from './aseprite-names.js';
import { asArray, asObject, type Json, type SheetFile, type Sprite } from './sprite.js';

function throwSplitLayersError(path: string, cause: string, alternative = ''): never {
  const reason = `${cause}. Export it again without "Split Layers"${alternative}.`;
  throw new FileError(path, 'unsupported', reason);
}

/** Returns each frame's layer, or undefined where the frame's name does not identify one. */
function layerNames({ sprites, meta }: SheetFile, layers: Json[]): (string | undefined)[] {
  const tags = tagsIn(meta).map(({ name }) => name);
  const listed = layers.map(({ name }) => String(name));
  const words = listed.filter((name) => !tags.includes(name));
  return sprites.map((sprite) => {
    const { name } = sprite;
    if (!hasDefaultName(sprite)) return findWord(name, words)?.word;
    if (listed.length === 0) {
      const layer = /\(([^()]+)\)(?: #.*)?(?: \d+)?\.ase/.exec(name)?.[1];
      // A number in brackets is not a layer: it ends the title of a copied file, as in `hero (2)`.
      return layer && /\D/.test(layer) && !tags.includes(layer) ? layer : undefined;
    }
    // A default name starts with the file's title, which may equal a layer's name. So a match at
    // index 0 does not count.
    const found = findWord(name, words);
    return (
      listed.find((layer) => name.includes(` (${layer})`)) ?? (found?.at ? found.word : undefined)
    );
  });
}

/**
 * Whether the frames may be split layers although their names identify no layer. The sign is
 * several runs of frames with the same durations, which share one set of tags.
 */
function mayBeLayers({ sprites, meta }: SheetFile, layers: Json[]): boolean {
  const tags = tagsIn(meta);
  const frames = parseNames(sprites, tags);
  const runs = splitIntoRuns(frames);
  const timing = (run: ParsedFrame[]): string => run.map(({ sprite }) => sprite.duration).join();
  const haveSameTiming = runs.length > 1 && runs.every((run) => timing(run) === timing(runs[0]));
  const areTooMany = layers.length > 0 && runs.length > layers.length;
  if (!isFromAseprite(meta) || !haveSameTiming || areTooMany) return false;
  const stems = runs.map(([{ stem }]) => stem);
  const areOneStem = new Set(stems).size === 1;
  if (!areOneStem && new Set(runs.map(([{ tag }]) => tag)).size > 1) return false;
  if (sprites.every(hasDefaultName) && !areOneStem) {
    return stems.every((stem) => layers.some(({ name }) => indexOfWord(stem, String(name)) >= 0));
  }
  if (tags.length === 0) return areOneStem;
  return tags.every(({ from, to }, i) => to < runs[0].length && from > (tags[i - 1]?.from ?? -1));
}

/** Removes the layer's name, and the name of the layer's group, from a frame's name. */
function withoutLayer(name: string, { name: layer, group = '' }: Json): string {
  if (name.includes(` (${layer})`)) return name.replace(` (${layer})`, '');
  return [String(layer), String(group)].reduce((rest, word) => {
    const { at = -1 } = findWord(rest, [word]) ?? {};
    return at < 0 ? rest : rest.slice(0, at) + rest.slice(at + word.length);
  }, name);
}

/**
 * Combines the frames that share a name into one sprite with overlays. A layer may lack some
 * frames, if the export left out empty ones.
 */
function stackLayers(path: string, byLayer: Sprite[][]): Sprite[] {
  const namesOf = (sprites: Sprite[]): string => JSON.stringify(sprites.map(({ name }) => name));
  if (new Set(byLayer.map(namesOf)).size === 1) {
    const [bottom, ...upper] = byLayer;
    return bottom.map((sprite, i) => ({ ...sprite, overlays: upper.map((layer) => layer[i]) }));
  }
  if (byLayer.some((layer) => new Set(layer.map(({ name }) => name)).size < layer.length)) {
    throwSplitLayersError(
      path,
      'its layers are separate frames, whose names do not tell them apart',
    );
  }
  const frames = new Map<string, Sprite>();
  for (const sprite of byLayer.flat()) {
    if (!frames.get(sprite.name)?.overlays?.push(sprite))
      frames.set(sprite.name, { ...sprite, overlays: [] });
  }
  const parts = parseNames([...frames.values()], []);
  const stems = [...new Set(parts.map(({ stem }) => stem))];
  return parts
    .sort(
      (a, b) => stems.indexOf(a.stem) - stems.indexOf(b.stem) || (a.number ?? 0) - (b.number ?? 0),
    )
    .map(({ sprite }) => sprite);
}

/** Returns the sheet's sprites with split layers merged. Throws if merging would be a guess. */
export function mergeLayers(sheet: SheetFile): Sprite[] {
  const { path, sprites, meta } = sheet;
  const listed = asArray(meta.layers).map(asObject);
  const layers = listed.filter(({ name }) => !listed.some(({ group }) => group === name));
  const names = layerNames(sheet, layers);
  const used = [...new Set(names)];
  const layersHint = ', or with "Layers" in its JSON data and {layer} in its item filename';
  if (used.length < 2 || used.includes(undefined)) {
    if (used.length > 2 || mayBeLayers(sheet, layers))
      throwSplitLayersError(path, 'its frames may be separate layers', layersHint);
    return sprites;
  }
  const byLayer = used.map((name) => {
    const [layer, duplicate] = layers.filter((each) => each.name === name);
    if (!layer) throwSplitLayersError(path, 'its layers are separate frames', layersHint);
    if (duplicate) throwSplitLayersError(path, `it has two layers named "${name}"`);
    if ((layer.blendMode ?? 'normal') !== 'normal') {
      throwSplitLayersError(path, `its layer "${name}" is apart, and blends by ${layer.blendMode}`);
    }
    const own = sprites.filter((_, i) => names[i] === name);
    return {
      order: layers.indexOf(layer),
      sprites: own.map((sprite) => ({ ...sprite, name: withoutLayer(sprite.name, layer) })),
    };
  });
  return stackLayers(
    path,
    byLayer.sort((a, b) => a.order - b.order).map((layer) => layer.sprites),
  );
}
