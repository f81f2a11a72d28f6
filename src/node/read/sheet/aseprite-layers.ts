// With "Split Layers", Aseprite exports each layer's frames in turn, from the bottom up, with the
// layer's opacity applied. They are put together again here.
import { FileError } from '../../error.js';
import {
  hasDefaultName,
  indexOfWord,
  namesAseprite,
  partsOf,
  runsIn,
  tagsIn,
  wordsIn,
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
  if (!sprites.every(hasDefaultName)) {
    return wordsIn(
      sprites.map(({ name }) => name),
      listed.filter((name) => !tags.includes(name)),
    );
  }
  // A title may have brackets too, as a copy's has.
  return sprites.map(({ name }) => {
    if (listed.length > 0) return listed.find((layer) => name.includes(` (${layer})`));
    const layer = /\(([^()]+)\)(?: #.*)?(?: \d+)?\.ase/.exec(name)?.[1];
    return layer && !tags.includes(layer) ? layer : undefined;
  });
}

/** Whether the frames may be layers that nothing names: like runs, over one set of tags. */
function mayBeLayers({ sprites, meta }: SheetFile, layers: Json[]): boolean {
  const runs = runsIn(sprites);
  const timing = (run: Sprite[]): string => run.map(({ duration }) => duration).join();
  if (!namesAseprite(meta) || runs.length < 2 || (runs.length > layers.length && layers.length > 0))
    return false;
  if (runs.some((run) => timing(run) !== timing(runs[0]))) return false;
  const stems = runs.map(([first]) => partsOf(first).stem);
  const tags = tagsIn(meta);
  if (sprites.every(hasDefaultName) && new Set(stems).size > 1) {
    return (
      stems.every((stem) => layers.some(({ name }) => indexOfWord(stem, String(name)) >= 0)) &&
      !wordsIn(
        stems,
        tags.map(({ name }) => name),
      ).some(Boolean)
    );
  }
  if (tags.length === 0) return new Set(stems).size === 1;
  const areOneSet = tags.every(
    ({ from, to }, i) => to < runs[0].length && from > (tags[i - 1]?.from ?? -1),
  );
  return (
    areOneSet &&
    !wordsIn(
      stems,
      tags.map(({ name }) => name),
    ).some(Boolean)
  );
}

/** The name that a frame would have had without its layer, and that layer's group. */
function withoutLayer(name: string, { name: layer, group = '' }: Json): string {
  if (name.includes(` (${layer})`)) return name.replace(` (${layer})`, '');
  return [String(layer), String(group)].reduce((rest, word) => {
    const at = indexOfWord(rest, word);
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
  const parts = [...frames.values()].map((sprite) => ({ sprite, ...partsOf(sprite) }));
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
    if (mayBeLayers(sheet, layers)) refuse(path, 'its frames may be separate layers', withLayers);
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
