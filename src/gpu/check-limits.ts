// WebGL1 guarantees far less than our shaders use: 16 uniform vectors in the fragment stage, no
// texture in the vertex stage, and no high precision. Nearly every GPU offers enough. One that does
// not would only log a link error and draw nothing, so this names what it lacks.
import type { Program, Stages } from './program.js';

type Context = WebGLRenderingContext | WebGL2RenderingContext;

const DECLARATION = /^(uniform|varying) (\w+) (\w+)(?:\[(\d+)\])?;$/gm;
const COMPONENTS: Record<string, number> = { int: 1, float: 1, vec2: 2, vec3: 3, vec4: 4 };

const checkedPrograms = new WeakMap<Context, WeakSet<Program>>();

/** Counts the vectors and textures that a stage uses. A driver drops any that it only declares. */
function usageOf(source: string): { uniform: number; varying: number; textures: number } {
  const components = { uniform: 0, varying: 0 };
  let textures = 0;
  for (const [, qualifier, type, name, count = 1] of source.matchAll(DECLARATION)) {
    // A texture is read only through the function that the build declares for it.
    const usedName = type === 'sampler2D' ? `read${name.slice(1)}` : name;
    if (source.split(new RegExp(`\\b${usedName}\\b`)).length <= 2) continue;
    if (type === 'sampler2D') textures++;
    else components[qualifier as 'uniform' | 'varying'] += COMPONENTS[type] * Number(count);
  }
  const { uniform, varying } = components;
  return { uniform: Math.ceil(uniform / 4), varying: Math.ceil(varying / 4), textures };
}

/** What a program needs, by the name of each WebGL limit. Values are taken to be packed tightly. */
export function needsOf({ vertex, fragment }: Stages): Record<string, number> {
  const [inVertex, inFragment] = [vertex, fragment].map(usageOf);
  return {
    MAX_VERTEX_UNIFORM_VECTORS: inVertex.uniform,
    MAX_FRAGMENT_UNIFORM_VECTORS: inFragment.uniform,
    MAX_VARYING_VECTORS: inFragment.varying,
    MAX_VERTEX_TEXTURE_IMAGE_UNITS: inVertex.textures,
    MAX_TEXTURE_IMAGE_UNITS: inFragment.textures,
  };
}

/** Throws if a GPU cannot run a program. A lost context has no limits, and is not checked. */
export function checkLimits(gl: Context, program: Program): void {
  const checked = checkedPrograms.get(gl) ?? new WeakSet();
  if (checked.has(program) || gl.isContextLost()) return;
  const refuse = (reason: string): never => {
    throw new Error(
      `This GPU cannot run blitfx's ${program.name} shader, which needs ${reason}. ` +
        "Turn the effect off here, or use the CPU effects in 'blitfx'.",
    );
  };
  if (!gl.getShaderPrecisionFormat(gl.FRAGMENT_SHADER, gl.HIGH_FLOAT)?.precision)
    refuse('highp floats in the fragment stage');
  for (const [name, needed] of Object.entries(needsOf(program.glsl))) {
    const limit = gl.getParameter(gl[name as 'MAX_VARYING_VECTORS']);
    if (limit < needed) refuse(`a ${name} of ${needed}, but the limit is ${limit}`);
  }
  checkedPrograms.set(gl, checked.add(program));
}
