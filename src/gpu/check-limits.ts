// WebGL1 guarantees far less than our shaders use: 16 uniform vectors in the fragment stage, no
// texture in the vertex stage, and no high precision. Nearly every GPU offers enough. One that does
// not would only log a link error and draw nothing, so this names what it lacks.
import { declarationsIn, type Qualifier, texturesIn } from './declarations.js';
import type { Program, Stages } from './program.js';

type Context = WebGLRenderingContext | WebGL2RenderingContext;

const checkedPrograms = new WeakMap<Context, WeakSet<Program>>();

/** Counts the vectors that a stage's uniforms or varyings take, if they are packed tightly. */
function vectorsIn(source: string, qualifier: Qualifier): number {
  const sizes = declarationsIn(source, qualifier).map(({ size, count }) => size * count);
  return Math.ceil(sizes.reduce((sum, size) => sum + size, 0) / 4);
}

/** What a program needs, by the name of each WebGL limit. */
function needsOf({ vertex, fragment }: Stages): Record<string, number> {
  return {
    MAX_VERTEX_UNIFORM_VECTORS: vectorsIn(vertex, 'uniform'),
    MAX_FRAGMENT_UNIFORM_VECTORS: vectorsIn(fragment, 'uniform'),
    MAX_VARYING_VECTORS: vectorsIn(fragment, 'varying'),
    MAX_VERTEX_TEXTURE_IMAGE_UNITS: texturesIn(vertex).length,
    MAX_TEXTURE_IMAGE_UNITS: texturesIn(fragment).length,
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
