// Every run-time import from PixiJS goes through this file. When a bundler treats the engine as
// external, it repeats each file's import statement, so importing once keeps bundles smaller.
import * as PIXI from 'pixi.js';

export {
  Buffer,
  Container,
  Filter,
  Geometry,
  Matrix,
  Rectangle,
  RenderTexture,
  Shader,
  Sprite,
  State,
  Texture,
  UniformGroup,
  UPDATE_PRIORITY,
  VERSION,
} from 'pixi.js';

// Unsupported older versions lack these exports. A named import would fail at load time, before
// `checkApp` could report the version.
export const BufferImageSource = PIXI.BufferImageSource;
export const BufferUsage = PIXI.BufferUsage;
export const CanvasSource = PIXI.CanvasSource;
export const RenderContainer = PIXI.RenderContainer;
export const RenderTarget = PIXI.RenderTarget;
export const RendererType = PIXI.RendererType;
export const TextureStyle = PIXI.TextureStyle;
export const ViewContainer: typeof PIXI.ViewContainer = PIXI.ViewContainer ?? PIXI.Container;
