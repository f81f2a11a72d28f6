// A copy needs its fonts' files, which the capture library finds in style sheets that it can read.

const reopened = new Map<string, Promise<unknown>>();

function isReadable(sheet: CSSStyleSheet): boolean {
  try {
    return !!sheet.cssRules;
  } catch {
    return false;
  }
}

/** A font service's sheet is unreadable unless it is asked for with CORS. This twin styles nothing. */
function reopen(href: string): Promise<unknown> {
  return new Promise((resolve) => {
    const link = { rel: 'stylesheet', crossOrigin: 'anonymous', media: 'not all', href };
    const events = { onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement('link'), link, events));
  });
}

/** Resolves once the sheets from other origins can be read, where their servers allow it. */
export function openFontSheets(): Promise<unknown> {
  for (const sheet of document.fonts.size ? [...document.styleSheets] : []) {
    const { href } = sheet;
    if (href && !reopened.has(href) && !isReadable(sheet)) reopened.set(href, reopen(href));
  }
  return Promise.all(reopened.values());
}
