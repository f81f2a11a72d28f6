// A minimal WebGL2 sprite renderer. blitfx/webgl draws only effects, and leaves ordinary sprites to
// the application.
import type { MatrixLike } from 'blitfx';
import type { ImageTexture } from 'blitfx/webgl';

const VERTEX = `#version 300 es
uniform mat3 cornerToClip;
out vec2 corner;
void main() {
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4((cornerToClip * vec3(corner, 1)).xy, 0, 1);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D image;
uniform float alpha;
in vec2 corner;
out vec4 color;
void main() { color = texture(image, corner) * alpha; }`;

export class SpriteRenderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #cornerToClip: WebGLUniformLocation | null;
  readonly #alpha: WebGLUniformLocation | null;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, FRAGMENT],
    ] as const) {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.#program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(this.#program);
    this.#cornerToClip = gl.getUniformLocation(this.#program, 'cornerToClip');
    this.#alpha = gl.getUniformLocation(this.#program, 'alpha');
  }

  draw(
    image: ImageTexture,
    { a, b, c, d, tx, ty }: MatrixLike,
    alpha: number,
    smoothing: boolean,
  ): void {
    const gl = this.#gl;
    const [x, y] = [2 / gl.drawingBufferWidth, -2 / gl.drawingBufferHeight];
    const xAxis = [a * image.width * x, b * image.width * y, 0];
    const yAxis = [c * image.height * x, d * image.height * y, 0];
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.useProgram(this.#program);
    gl.uniformMatrix3fv(this.#cornerToClip, false, [...xAxis, ...yAxis, tx * x - 1, ty * y + 1, 1]);
    gl.uniform1f(this.#alpha, alpha);
    gl.bindTexture(gl.TEXTURE_2D, image.texture);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, smoothing ? gl.LINEAR : gl.NEAREST);
    }
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  dispose(): void {
    // A program that was created before a context loss no longer exists.
    if (this.#gl.isProgram(this.#program)) this.#gl.deleteProgram(this.#program);
  }
}
