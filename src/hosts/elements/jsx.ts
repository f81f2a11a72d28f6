// Declares the two custom elements to TypeScript, for the DOM and for React's JSX. A project
// without React ignores the augmentation of its module.
// biome-ignore-all lint/suspicious/noTsIgnore: the errors occur only without React's types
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

/** What JSX accepts for an option: a number, or a list of numbers, may also be a string. */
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

/** @ts-ignore React is optional, so this module may not exist. */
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
