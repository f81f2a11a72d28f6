// The shared page cases, with two rules added for Firefox and WebKit. The checker takes its picture
// of "the element is gone" by animating the element's opacity to 0. In two cases that leaves a part
// on screen which a dissolve rightly removes:
// - Firefox does not apply a table's opacity to its caption, so the caption inherits it here.
// - WebKit does not repaint a float that hangs out of the element, such as a drop cap, unless the
//   element has had its own stacking context from the start.
import { packages, pages as shared } from '../../shared/pages/cases.mjs';

const pages = {
  ...shared,
  bootstrap: `<style>caption { opacity: inherit }</style>${shared.bootstrap}`,
  plain: `<style>.dropped { isolation: isolate }</style>${shared.plain}`,
};

export { packages, pages };
