import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import { refuse } from '../../core/options/check.js';
import { checkFits } from '../../gpu/check-fits.js';
import type { Gl } from './device.js';
import { Resource } from './resource.js';
import { isWholeArea } from './state.js';

/** A picture in a texture of premultiplied colour. The texture's filter and wrap do not matter. */
export interface TextureRegion {
  /** An `ImageTexture`, unlike a texture of your own, survives a lost context. */
  readonly texture: WebGLTexture | ImageTexture;
  /** The left edge, in texels. 0 by default. */
  readonly x?: number;
  /** The top edge, in texels from the picture's top. 0 by default. */
  readonly y?: number;
  /** In texels. */
  readonly width: number;
  /** In texels. */
  readonly height: number;
  /** Set it for a texture that was drawn into, whose first row is the picture's bottom. */
  readonly flipY?: boolean;
}

export function checkRegion(subject: string, region: TextureRegion): void {
  const isTexture = typeof region?.texture === 'object' && region.texture !== null;
  if (!isTexture || !isWholeArea(region, 1)) {
    refuse(subject, 'an ImageTexture, or { texture, width, height } in whole texels', region);
  }
}

export function handleOf({ texture }: Pick<TextureRegion, 'texture'>): WebGLTexture {
  return texture instanceof ImageTexture ? texture.texture : texture;
}

export function checkTextureSize(gl: Gl, subject: string, width: number, height: number): void {
  checkFits(subject, { width, height }, gl.getParameter(gl.MAX_TEXTURE_SIZE));
}

/**
 * Gives a texture its size and contents, and leaves the binding as it was. An array is taken as it
 * is, and anything else is premultiplied.
 */
export function upload(
  gl: Gl,
  texture: WebGLTexture,
  width: number,
  height: number,
  source: TexImageSource | ArrayBufferView | null,
  stored: GLenum = gl.RGBA8,
  format: GLenum = gl.RGBA,
  type: GLenum = gl.UNSIGNED_BYTE,
): WebGLTexture {
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 4);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, 0);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !!source && !ArrayBuffer.isView(source));
  try {
    gl.texImage2D(gl.TEXTURE_2D, 0, stored, width, height, 0, format, type, source as ImageData);
    return texture;
  } finally {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  }
}

type Sized = Partial<HTMLVideoElement & HTMLImageElement & VideoFrame>;

/** A video that has no frame yet has no size either. */
export function widthOf(image: TexImageSource | Pixels): number {
  const { videoWidth, naturalWidth, displayWidth, width } = (image ?? {}) as Sized;
  if (videoWidth !== undefined) return (image as HTMLVideoElement).readyState < 2 ? 0 : videoWidth;
  return naturalWidth ?? displayWidth ?? width ?? 0;
}

export function heightOf(image: TexImageSource | Pixels): number {
  const { videoHeight, naturalHeight, displayHeight, height } = (image ?? {}) as Sized;
  return videoHeight ?? naturalHeight ?? displayHeight ?? height ?? 0;
}

function checkImage(image: TexImageSource | Pixels): void {
  if (!(widthOf(image) >= 1 && heightOf(image) >= 1)) {
    refuse('image', 'Pixels, a canvas, or an image or video that has loaded', image);
  }
  if ('data' in image) checkPixels('image', image as Pixels);
}

/**
 * An image, canvas, video or `Pixels` as a premultiplied texture. It keeps the image, and uploads it
 * again after a lost context. It is itself a `TextureRegion` of the whole image.
 */
export class ImageTexture extends Resource {
  #image: TexImageSource | Pixels;
  /** A stand-in, if the context is lost from the start. */
  #handle: WebGLTexture = {};
  #width: number;
  #height: number;
  #bytes: Uint8ClampedArray | undefined;

  constructor(gl: WebGL2RenderingContext, image: TexImageSource | Pixels) {
    checkImage(image);
    super(gl);
    this.#image = image;
    this.#width = widthOf(image);
    this.#height = heightOf(image);
    this.ready();
  }

  /** The texture, for your own draws too. Read it each time, as a lost context replaces it. */
  get texture(): WebGLTexture {
    this.ready();
    return this.#handle;
  }

  /** In texels. */
  get width(): number {
    return this.#width;
  }

  /** In texels. */
  get height(): number {
    return this.#height;
  }

  /** Uploads the image as it is now, or another in its place. */
  update(image: TexImageSource | Pixels = this.#image): void {
    checkImage(image);
    if (this.ready()) this.#upload(image);
    this.#image = image;
  }

  /** @internal */
  protected build(): void {
    const { gl } = this;
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    this.#handle = this.own('Texture');
    gl.bindTexture(gl.TEXTURE_2D, this.#handle);
    // The default filter wants mipmaps, and would show black in the caller's own draws.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.bindTexture(gl.TEXTURE_2D, bound);
    if (widthOf(this.#image) > 0) this.#upload(this.#image);
  }

  #upload(image: TexImageSource | Pixels): void {
    const width = widthOf(image);
    const height = heightOf(image);
    checkTextureSize(this.gl, 'The image', width, height);
    try {
      upload(
        this.gl,
        this.#handle,
        width,
        height,
        'data' in image ? this.#premultiply(image) : image,
      );
    } catch (cause) {
      if ((cause as Error).name !== 'SecurityError') throw cause;
      throw new Error(
        'The picture comes from another origin, so this page may not read it. Set crossOrigin on ' +
          'the image or video, and have its server send Access-Control-Allow-Origin (CORS).',
        { cause },
      );
    }
    this.#width = width;
    this.#height = height;
  }

  /** The browser would round down, and so darken soft edges by a level. */
  #premultiply({ data }: Pixels): Uint8ClampedArray {
    if (this.#bytes?.length !== data.length) this.#bytes = new Uint8ClampedArray(data.length);
    const bytes = this.#bytes;
    for (let at = 0; at < data.length; at++) {
      bytes[at] = at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255;
    }
    return bytes;
  }
}
