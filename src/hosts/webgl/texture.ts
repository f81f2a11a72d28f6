import { checkPixels, type Pixels } from '../../core/math/pixels.js';
import { throwInvalid } from '../../core/options/check.js';
import { checkTextureSize } from '../../gpu/check-texture-size.js';
import { GlObjects } from './objects.js';
import { Resource } from './resource.js';
import { upload } from './upload.js';

type SizeProperties = Partial<HTMLVideoElement & HTMLImageElement & VideoFrame>;

/** Returns an image's width in pixels. A video that has no frame yet counts as 0 wide. */
export function imageWidthOf(image: TexImageSource | Pixels): number {
  const { videoWidth, naturalWidth, displayWidth, width } = (image ?? {}) as SizeProperties;
  if (videoWidth !== undefined) return (image as HTMLVideoElement).readyState < 2 ? 0 : videoWidth;
  return naturalWidth ?? displayWidth ?? width ?? 0;
}

export function imageHeightOf(image: TexImageSource | Pixels): number {
  const { videoHeight, naturalHeight, displayHeight, height } = (image ?? {}) as SizeProperties;
  return videoHeight ?? naturalHeight ?? displayHeight ?? height ?? 0;
}

function checkImage(image: TexImageSource | Pixels): void {
  if (!(imageWidthOf(image) >= 1 && imageHeightOf(image) >= 1)) {
    throwInvalid('image', 'Pixels, a canvas, or an image or video that has loaded', image);
  }
  if ('data' in image) checkPixels('image', image as Pixels);
}

/**
 * An image, canvas, video or `Pixels` as a premultiplied texture. It keeps a reference to the
 * image, and uploads the image again after a lost context. An `ImageTexture` is also a
 * `TextureRegion` that covers the whole image.
 */
export class ImageTexture extends Resource {
  #image: TexImageSource | Pixels;
  /** The empty object is a placeholder, for when the context is lost from the start. */
  #handle: WebGLTexture = {};
  #width: number;
  #height: number;
  #premultiplied: Uint8ClampedArray | undefined;

  constructor(gl: WebGL2RenderingContext, image: TexImageSource | Pixels) {
    checkImage(image);
    super(gl);
    this.#image = image;
    this.#width = imageWidthOf(image);
    this.#height = imageHeightOf(image);
    this.ensureResources();
  }

  /**
   * The WebGL texture, which you can also use in your own draws. Read this property each time,
   * because the texture is replaced after a lost context.
   */
  get texture(): WebGLTexture {
    this.ensureResources();
    return this.#handle;
  }

  /** The width, in texels. */
  get width(): number {
    return this.#width;
  }

  /** The height, in texels. */
  get height(): number {
    return this.#height;
  }

  /** Uploads the image's current contents, or replaces the image with another. */
  update(image: TexImageSource | Pixels = this.#image): void {
    checkImage(image);
    if (this.ensureResources()) this.#upload(image);
    this.#image = image;
  }

  /** @internal */
  protected createResources(): void {
    const { gl } = this;
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    this.#handle = this.own(new GlObjects(this.device)).create('Texture');
    gl.bindTexture(gl.TEXTURE_2D, this.#handle);
    // The default filter needs mipmaps, so the texture would be black in the caller's own draws.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.bindTexture(gl.TEXTURE_2D, bound);
    if (imageWidthOf(this.#image) > 0) this.#upload(this.#image);
  }

  #upload(image: TexImageSource | Pixels): void {
    const width = imageWidthOf(image);
    const height = imageHeightOf(image);
    checkTextureSize('The image', { width, height }, this.device.maxSide);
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

  /**
   * Premultiplies with rounding to nearest. The browser would round down, which darkens soft edges
   * by one level.
   */
  #premultiply({ data }: Pixels): Uint8ClampedArray {
    if (this.#premultiplied?.length !== data.length)
      this.#premultiplied = new Uint8ClampedArray(data.length);
    const bytes = this.#premultiplied;
    for (let index = 0; index < data.length; index++) {
      bytes[index] = index % 4 === 3 ? data[index] : (data[index] * data[index | 3]) / 255;
    }
    return bytes;
  }
}
