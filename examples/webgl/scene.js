// The game's own WebGL, which knows nothing of blitfx: a framebuffer, a backdrop and a sprite.
export const WIDTH = 320;
export const HEIGHT = 180;

const VERTEX = `#version 300 es
uniform vec4 box;
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 place = (box.xy + uv * box.zw) / vec2(${WIDTH}, ${HEIGHT});
  gl_Position = vec4((2.0 * place - 1.0) * vec2(1, -1), 0, 1);
}`;

const SPRITE = `uniform sampler2D image;
void main() { color = texture(image, uv); }`;

const BACKDROP = `uniform float scroll;
float chance(vec2 cell) { return fract(sin(dot(cell, vec2(12.99, 78.23))) * 43758.5); }
float ridge(float x) { return abs(fract(x) - 0.5) + 0.4 * abs(fract(x * 2.7) - 0.5); }
void main() {
  vec2 at = floor(uv * vec2(${WIDTH}, ${HEIGHT}));
  vec3 rgb = mix(vec3(0.04, 0.03, 0.15), vec3(0.62, 0.15, 0.42), pow(min(at.y / 138.0, 1.0), 3.5));
  float star = chance(vec2(mod(at.x + floor(scroll / 16.0), 512.0), at.y));
  rgb += step(0.996, star) * max(0.0, 0.8 - at.y / 130.0);
  if (at.y > 134.0 - 44.0 * ridge((at.x + scroll / 8.0) / 130.0)) rgb = vec3(0.22, 0.09, 0.34);
  if (at.y > 140.0 - 30.0 * ridge((at.x + scroll / 3.0) / 90.0)) rgb = vec3(0.1, 0.05, 0.22);
  float depth = at.y - 128.0;
  if (depth > 9.0) {
    vec2 ground = vec2((at.x - 160.0) / depth + scroll / 40.0, 130.0 / depth);
    vec2 line = 1.0 - smoothstep(0.0, 1.0, abs(fract(ground) - 0.5) * vec2(depth, depth * depth / 130.0));
    rgb = mix(vec3(0.05, 0.03, 0.14), vec3(1.0, 0.3, 0.65), max(line.x, line.y) * depth / 70.0);
  }
  color = vec4(rgb, 1);
}`;

function createProgram(gl, body) {
  const fragment = `#version 300 es\nprecision highp float;\nin vec2 uv;\nout vec4 color;\n${body}`;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

export function createScene(gl) {
  const [backdrop, sprite] = [BACKDROP, SPRITE].map((body) => createProgram(gl, body));
  const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, WIDTH, HEIGHT);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);

  function drawBox(program, ...box) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(0, 0, WIDTH, HEIGHT);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.uniform4f(gl.getUniformLocation(program, 'box'), ...box);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  return {
    texture,
    framebuffer,
    width: WIDTH,
    height: HEIGHT,
    flipY: true,
    drawBackdrop(scroll) {
      gl.useProgram(backdrop);
      gl.uniform1f(gl.getUniformLocation(backdrop, 'scroll'), scroll % 187_200);
      drawBox(backdrop, 0, 0, WIDTH, HEIGHT);
    },
    drawSprite({ texture, width, height }, x, y) {
      gl.useProgram(sprite);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      drawBox(sprite, Math.round(x), Math.round(y), width, height);
    },
  };
}
