// The shared page cases, with one rule added for WebKit. The checker takes its reference picture by
// animating an element's opacity to 0. WebKit then fails to repaint a float that hangs out of the
// element, so the reference keeps half of a drop cap that a dissolve rightly removes. An element
// that has its own stacking context from the start is repainted in full.
import { packages, pages as shared } from '../../shared/pages/cases.mjs';

const pages = { ...shared, plain: `<style>.dropped { isolation: isolate }</style>${shared.plain}` };

export { packages, pages };
