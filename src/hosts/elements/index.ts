// Importing this module defines the two custom elements. On a server it does nothing.
import { BlitfxCrtElement } from './crt.js';
import { BlitfxMorphElement } from './morph.js';

export type { BlitfxErrorEvent } from './base.js';
export type { BlitfxCrtAttributes, BlitfxMorphAttributes } from './jsx.js';
export type { BlitfxChangeEvent } from './morph.js';
export type { BlitfxCrtElement, BlitfxMorphElement };

// A page may load this module twice, as a script and in a bundle, and a second `define` would
// throw.
if (globalThis.customElements && !customElements.get('blitfx-morph')) {
  customElements.define('blitfx-morph', BlitfxMorphElement);
  customElements.define('blitfx-crt', BlitfxCrtElement);
}
