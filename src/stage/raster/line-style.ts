// The settings of a stroke besides its thickness and its paint.

/** The shape of a line's ends. Mirrors `flash.display.CapsStyle`. */
export const CapsStyle = { ROUND: 'round', NONE: 'none', SQUARE: 'square' } as const;
/** The name of a cap's shape. */
export type CapsStyle = (typeof CapsStyle)[keyof typeof CapsStyle];

/** The shape of a line's corners. Mirrors `flash.display.JointStyle`. */
export const JointStyle = { ROUND: 'round', BEVEL: 'bevel', MITER: 'miter' } as const;
/** The name of a joint's shape. */
export type JointStyle = (typeof JointStyle)[keyof typeof JointStyle];

/** Which scale a line's thickness follows. Mirrors `flash.display.LineScaleMode`. */
export const LineScaleMode = {
  NORMAL: 'normal',
  NONE: 'none',
  HORIZONTAL: 'horizontal',
  VERTICAL: 'vertical',
} as const;
/** The name of a line's scale mode. */
export type LineScaleMode = (typeof LineScaleMode)[keyof typeof LineScaleMode];

/** `Graphics.lineStyle` describes these fields. */
export class LineStyle {
  pixelHinting = false;
  scaleMode: LineScaleMode = 'normal';
  caps: CapsStyle = 'round';
  joints: JointStyle = 'round';
  miterLimit = 3;
}
