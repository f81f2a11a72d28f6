import type { Gl } from './device.js';
import { type Format, upload } from './texture.js';

/** A texture that is drawn into: at once a `RenderTarget` and a `TextureRegion`. */
export class Sheet {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly flipY = true;
  width = 0;
  height = 0;
  readonly #gl: Gl;
  readonly #format: Format | undefined;

  constructor(gl: Gl, texture: WebGLTexture, framebuffer: WebGLFramebuffer, format?: Format) {
    this.#gl = gl;
    this.texture = texture;
    this.framebuffer = framebuffer;
    this.#format = format;
  }

  /** A change of size empties it, and leaves its framebuffer bound. */
  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    const gl = this.#gl;
    this.width = width;
    this.height = height;
    upload(gl, this.texture, width, height, null, this.#format);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
  }
}
