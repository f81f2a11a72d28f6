import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import { refuse } from '../../core/options/check.js';
import { checkFits } from '../../gpu/check-fits.js';
import { GlObjects } from './objects.js';
import { Resource } from './resource.js';
import { upload } from './upload.js';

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
    this.#handle = this.keep(new GlObjects(this.device)).create('Texture');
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
    checkFits('The image', { width, height }, this.device.maxSide);
    try {
      const source = 'data' in image ? this.#premultiply(image) : image;
      upload(this.gl, this.#handle, { width, height }, source);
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
