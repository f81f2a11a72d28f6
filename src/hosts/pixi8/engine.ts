// All that we use of PixiJS at run time. A bundler that leaves the engine out repeats every import.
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

// Older versions lack these, and an import by name would fail before `checkApp` could say why.
export const BufferImageSource = PIXI.BufferImageSource;
export const BufferUsage = PIXI.BufferUsage;
export const RenderContainer = PIXI.RenderContainer;
export const RendererType = PIXI.RendererType;
export const TextureStyle = PIXI.TextureStyle;
export const ViewContainer: typeof PIXI.ViewContainer = PIXI.ViewContainer ?? PIXI.Container;
