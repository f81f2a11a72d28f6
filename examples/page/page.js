import { dissolve } from '../../dist/dom.min.js';
import '../../dist/elements.min.js';

for (const row of document.querySelectorAll('li')) {
  row.querySelector('button').onclick = () => dissolve(row, { remove: true });
}
