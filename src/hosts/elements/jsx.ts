// The two tags, for TypeScript. A project with no React ignores the augmentation.
// biome-ignore-all lint/suspicious/noTsIgnore: the error is there only where React's types are not
/** @ts-ignore React is optional. Only this form of comment reaches the published types. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { LiveCrtOptions } from '../../effects/crt/controller.js';
import type { BlitfxErrorEvent } from './base.js';
import type { BlitfxCrtElement } from './crt.js';
import type { BlitfxChangeEvent, BlitfxMorphElement } from './morph.js';
import type { MorphElementOptions } from './morph-options.js';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

type Written<Value> = Value extends number
  ? Value | `${number}`
  : Value extends readonly number[]
    ? Value | string
    : Value;

type Attributes<Options> = { [Name in keyof Options as Kebab<Name>]?: Written<Options[Name]> };

/** The attributes of `<blitfx-morph>`. */
export type BlitfxMorphAttributes = Attributes<MorphElementOptions>;
/** The attributes of `<blitfx-crt>`. */
export type BlitfxCrtAttributes = Attributes<LiveCrtOptions>;

type ReactProps<Tag> = DetailedHTMLProps<HTMLAttributes<Tag>, Tag> & {
  onerror?: (event: BlitfxErrorEvent) => void;
};

/** @ts-ignore As above. */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'blitfx-morph': ReactProps<BlitfxMorphElement> &
        BlitfxMorphAttributes & { onchange?: (event: BlitfxChangeEvent) => void };
      'blitfx-crt': ReactProps<BlitfxCrtElement> & BlitfxCrtAttributes;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'blitfx-morph': BlitfxMorphElement;
    'blitfx-crt': BlitfxCrtElement;
  }
}
