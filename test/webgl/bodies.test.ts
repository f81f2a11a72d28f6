import { expect, it } from 'vitest';
import { GHOST_FRAGMENT_GLSL, GHOST_VERTEX_GLSL } from '../../src/effects/afterimage/shader.js';
import { GHOST_WGSL } from '../../src/effects/afterimage/shader-wgsl.js';
import { RESIDUAL_SHOW_GLSL, RESIDUAL_STEP_GLSL } from '../../src/effects/residual/shader.js';
import { RESIDUAL_SHOW_WGSL, RESIDUAL_STEP_WGSL } from '../../src/effects/residual/shader-wgsl.js';
import { useChromium } from '../support/browser.js';
import { describeWith } from '../support/programs.js';

const SAMPLERS = ['ghostSample', 'residualHeld', 'residualStamps'];

describeWith('chromium', 'the shader bodies of the trails', () => {
  const open = useChromium(['--enable-unsafe-webgpu']);

  it.each(['100', '300 es'])('compile as GLSL %s', async (version) => {
    const source = [
      `#version ${version}\nprecision highp float;`,
      ...SAMPLERS.map((name) => `vec4 ${name}(vec2 uv) { return uv.xyxy; }`),
      GHOST_VERTEX_GLSL + GHOST_FRAGMENT_GLSL + RESIDUAL_STEP_GLSL + RESIDUAL_SHOW_GLSL,
      'void main() {}',
    ].join('\n');
    const compile = ([source, type]) => {
      const gl = document.createElement('canvas').getContext(type);
      const shader = gl.createShader(gl.FRAGMENT_SHADER);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      return gl.getShaderParameter(shader, gl.COMPILE_STATUS) || gl.getShaderInfoLog(shader);
    };
    const page = await open();
    expect(await page.evaluate(compile, [source, version === '100' ? 'webgl' : 'webgl2'])).toBe(
      true,
    );
  });

  it('compile as WGSL', async () => {
    const code = [
      ...SAMPLERS.map((name) => `fn ${name}(uv: vec2f) -> vec4f { return uv.xyxy; }`),
      GHOST_WGSL + RESIDUAL_STEP_WGSL + RESIDUAL_SHOW_WGSL,
    ].join('\n');
    const page = await open();
    const messages = await page.evaluate(async (code) => {
      const device = await (await navigator.gpu.requestAdapter()).requestDevice();
      const info = await device.createShaderModule({ code }).getCompilationInfo();
      return info.messages.map(({ message }) => message);
    }, code);
    expect(messages).toEqual([]);
  });
});
