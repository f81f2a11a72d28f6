// How long the `dissolve` of a large table keeps a page's thread at a stretch. Runs in the page.
import { timeBlocks } from './stall.js';

/** `entry` is the URL of a `dom.min.js`. Each round times the call until its particles are ready. */
export async function measureDissolves(entry, rounds) {
  const { dissolve } = await import(entry);
  const cells = (row) =>
    ['Order', 'Name', 'Date', 'Total', 'State'].map((name) => `<td>${name} ${row}`).join('');
  const rows = Array.from({ length: 100 }, (_, row) => `<tr>${cells(row)}`).join('');
  const results = [];
  while (results.length < rounds) {
    document.body.innerHTML = `<style>td{padding:8px 24px;border-bottom:1px solid #ccc}</style><table>${rows}</table>`;
    await new Promise((resolve) => setTimeout(resolve, 200));
    const control = new AbortController();
    const start = async () => {
      const effect = dissolve(document.querySelector('table'), { signal: control.signal });
      effect.catch(reportError);
      while (!document.querySelector('blitfx-layer'))
        await new Promise((resolve) => setTimeout(resolve));
    };
    results.push(await timeBlocks(start));
    control.abort();
  }
  return results;
}
