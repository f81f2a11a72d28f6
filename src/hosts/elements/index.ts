// Importing this defines the two elements. On a server it does nothing.
import { BlitfxCrtElement } from './crt.js';
import { BlitfxMorphElement } from './morph.js';

export type { BlitfxErrorEvent } from './base.js';
export type { BlitfxCrtAttributes, BlitfxMorphAttributes } from './jsx.js';
export type { BlitfxChangeEvent } from './morph.js';
export type { BlitfxCrtElement, BlitfxMorphElement };

// A page may load it twice, as a file and in a bundle.
if (globalThis.customElements && !customElements.get('blitfx-morph')) {
  customElements.define('blitfx-morph', BlitfxMorphElement);
  customElements.define('blitfx-crt', BlitfxCrtElement);
}
