export type { Camera, CameraEffect, CameraProperties } from './camera.js';
export { Container, type Layer, type LayerProperties } from './container.js';
export type { DisplayObject, DisplayProperties } from './display-object.js';
export { addResidual, type Residual } from './effects/residual.js';
export { stamp } from './effects/stamp.js';
export { addTrail, type Trail } from './effects/trail.js';
export { Shape, type ShapeProperties } from './shape.js';
export { Sprite, type SpriteFrame, type SpriteProperties } from './sprite.js';
export { Stage, type StageOptions } from './stage.js';
