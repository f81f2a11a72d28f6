// Reads what a minified shader stage declares. The build has removed the stage's unused uniforms.
import type { Attribute, TextureInput, Uniform } from './program.js';

export type Qualifier = 'uniform' | 'attribute' | 'varying';

/** Matches a declaration of numbers or vectors, such as `uniform vec4 uTint,uTaps[48];`. */
export const DECLARATION = /(uniform|attribute|varying) (int|float|vec(\d)) (.+?);/g;

/** Turns a name in a shader, such as `uGlow`, into a draw's key, such as `glow`. */
function keyOf(name: string): string {
  return name[1].toLowerCase() + name.slice(2);
}

/** Lists the variables that are declared with a qualifier. A repeated name counts once. */
export function declarationsIn(source: string, qualifier: Qualifier): (Uniform & Attribute)[] {
  const byName = new Map<string, Uniform & Attribute>();
  for (const [, found, type, size = 1, names] of source.matchAll(DECLARATION)) {
    if (found !== qualifier) continue;
    for (const [, name, count = 1] of names.matchAll(/(\w+)(?:\[(\d+)\])?/g)) {
      const key = keyOf(name);
      byName.set(name, { name, key, type: type as Uniform['type'], count: +count, size: +size });
    }
  }
  return [...byName.values()];
}

/** Lists the textures by the calls that read them: `readSource(pixel)` reads `uSource`. */
export function texturesIn<Key extends string>(source: string): TextureInput<Key>[] {
  return [...new Set(source.match(/\bread[A-Z]\w*/g))].map((reader) => {
    const name = reader.replace('read', 'u');
    return { name, key: keyOf(name) as Key, map: `${name}Map`, reader };
  });
}
