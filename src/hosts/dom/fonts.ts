// A clone needs its font files embedded. The capture library finds their URLs in the page's style
// sheets, but only in those whose rules a script may read.

const corsRequests = new Map<string, Promise<unknown>>();

function isReadable(sheet: CSSStyleSheet): boolean {
  try {
    return !!sheet.cssRules;
  } catch {
    return false;
  }
}

/**
 * Links a style sheet a second time with CORS, without which a sheet from another origin, such as a
 * font service's, is unreadable. `media="not all"` keeps the second copy from styling anything.
 */
function reloadWithCors(href: string): Promise<unknown> {
  return new Promise((resolve) => {
    const link = { rel: 'stylesheet', crossOrigin: 'anonymous', media: 'not all', href };
    const events = { onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement('link'), link, events));
  });
}

/** Resolves once the style sheets from other origins can be read, if their servers allow it. */
export function makeFontSheetsReadable(): Promise<unknown> {
  for (const sheet of document.fonts.size ? [...document.styleSheets] : []) {
    const { href } = sheet;
    if (href && !corsRequests.has(href) && !isReadable(sheet))
      corsRequests.set(href, reloadWithCors(href));
  }
  return Promise.all(corsRequests.values());
}
