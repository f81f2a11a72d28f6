// A call that resolves to true has left the page as it promised.
import { describe, expect, it } from 'vitest';
import { countHues, screenOf } from '../elements/support.js';
import { openDom } from './support.js';

export function describeVisibility(open) {
  describe('the final state', () => {
    it('of a dissolve hides an element with no box, and a part that insists on showing', async () => {
      const page = await openDom(
        open,
        `<style>p{margin:0;padding:20px;background:red}</style><div id=a style="display:contents"><p></div>
        <div id=b><p style="visibility:visible"></div>`,
      );
      const found = await page.evaluate(async () => {
        const effects = [dissolve(a), dissolve(b)];
        await takeOff(2);
        return [layers(), pass(2), ...(await Promise.all(effects))].filter(Boolean);
      });
      expect([found, countHues(await screenOf(page))]).toEqual([
        [2, true, true],
        [0, 0, 0],
      ]);
    });

    it('of a dissolved row keeps the rules of its table, and can be undone', async () => {
      const page = await openDom(
        open,
        `<table style="border-collapse:collapse"><tr id=a><td style="border:4px solid blue;width:60px;height:40px;background:red"><button>A</button></table>`,
      );
      const rest = countHues(await screenOf(page));
      const canFocus = () => $('button').focus() ?? document.activeElement === $('button');
      await page.evaluate(() => dissolve(a, { duration: 0 }));
      expect(await page.evaluate(canFocus)).toBe(false);
      expect(countHues(await screenOf(page))).toEqual([0, 0, rest[2]]);
      await page.evaluate(() => assemble(a, { duration: 0 }));
      expect([countHues(await screenOf(page)), await page.evaluate(canFocus)]).toEqual([
        rest,
        true,
      ]);
    });

    it('of an assembly has the display that the element was meant to have', async () => {
      const page = await openDom(
        open,
        `<style>.row{display:flex} .d-none{display:none!important} .gone,[data-shut]{display:none} .invisible{visibility:hidden!important}
          .panel{display:none;gap:9px;color:red} #e{display:none;grid-template-columns:1fr 1fr}</style>
        <p class="row d-none">a<p class="row gone">b<p class=row data-shut>c<p class=panel>d<p id=e>e<p class=invisible>f</p><dialog>g</dialog>`,
      );
      const found = await page.evaluate(async () => {
        const all = [...document.querySelectorAll('p,dialog')];
        await Promise.all(all.map((each) => assemble(each, { duration: 0 })));
        const shown = all
          .map((each) => getComputedStyle(each))
          .map((style) => style.visibility === 'visible' && style.display);
        all[0].classList.add('d-none');
        return [...shown, getComputedStyle(all[0]).display, getComputedStyle(all[3]).color];
      });
      expect(found).toEqual([
        'flex',
        'flex',
        'flex',
        'flex',
        'grid',
        'block',
        'block',
        'none',
        'rgb(255, 0, 0)',
      ]);
    });

    it('lasts until a dialog or a toast is closed, so that it can be opened again', async () => {
      const page = await openDom(
        open,
        `<style>.toast:not(.show){display:none}</style><dialog><div id=inner>Leave now?</div></dialog>
        <p class="toast show">Saved</p><section><p id=card>Card</section>`,
      );
      const found = await page.evaluate(async () => {
        const [dialog, toast, tab] = [$('dialog'), $('.toast'), $('section')];
        const isSeen = (each) => each.checkVisibility({ visibilityProperty: true });
        const cycle = async (element, show, close, options) => {
          show();
          await dissolve(element, { duration: 0, ...options });
          element.classList.add('unrelated');
          await settle();
          const wasSeen = isSeen(element);
          close();
          await settle();
          show();
          await settle();
          return `${wasSeen} ${isSeen(element)}`;
        };
        const [show, close] = [() => dialog.open || dialog.showModal(), () => dialog.close()];
        return [
          await cycle(dialog, show, close),
          await cycle(dialog, show, () => {}, { remove: close }),
          await cycle(inner, show, close),
          await cycle(
            toast,
            () => toast.classList.add('show'),
            () => toast.classList.remove('show'),
          ),
          // Hiding a tab is not closing the card in it.
          await cycle(
            card,
            () => tab.removeAttribute('hidden'),
            () => tab.setAttribute('hidden', ''),
          ),
        ];
      });
      expect(found).toEqual([...Array(4).fill('false true'), 'false false']);
    });
  });
}
