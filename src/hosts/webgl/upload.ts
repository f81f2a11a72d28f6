import type { Gl } from './state.js';

/**
 * Sets a texture's size and contents, and restores the texture binding afterwards. A typed array is
 * uploaded unchanged, and any other source is premultiplied.
 */
export function upload(
  gl: Gl,
  texture: WebGLTexture,
  { width, height }: { readonly width: number; readonly height: number },
  source: TexImageSource | ArrayBufferView | null,
  hasHalfFloats = false,
): void {
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  const internalFormat = hasHalfFloats ? gl.RGBA16F : gl.RGBA8;
  const type = hasHalfFloats ? gl.HALF_FLOAT : gl.UNSIGNED_BYTE;
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, 0);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !!source && !ArrayBuffer.isView(source));
  try {
    gl.texImage2D(
      gl.TEXTURE_2D,
      0,
      internalFormat,
      width,
      height,
      0,
      gl.RGBA,
      type,
      source as ImageData,
    );
  } finally {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  }
}

/** Uploads bytes again during a draw, and restores the caller's unpack settings afterwards. */
export function reupload(
  gl: Gl,
  texture: WebGLTexture,
  size: Parameters<typeof upload>[2],
  data: Uint8Array,
): void {
  const buffer = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING);
  const names = [
    gl.UNPACK_ALIGNMENT,
    gl.UNPACK_FLIP_Y_WEBGL,
    gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
    gl.UNPACK_ROW_LENGTH,
    gl.UNPACK_SKIP_PIXELS,
    gl.UNPACK_SKIP_ROWS,
  ];
  const values = names.map((name) => gl.getParameter(name));
  upload(gl, texture, size, data);
  for (const [index, name] of names.entries()) gl.pixelStorei(name, values[index]);
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, buffer);
}
