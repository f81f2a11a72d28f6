// What each entry of the browser's history remembers, for when Back or Forward returns to it.

interface Entry {
  scrollY?: number;
  /** When the settings in the entry's address were made, in milliseconds since 1970. */
  editedAt?: number;
}

/** Safari refuses more than 100 updates of an entry in ten seconds. */
export const ENTRY_UPDATE_INTERVAL_MS = 250;

/** An entry is empty when it is new, as after a click on a link. */
export function currentEntry(): Entry {
  return history.state ?? {};
}

export function updateEntry(change: Entry, url?: string): void {
  history.replaceState({ ...currentEntry(), ...change }, '', url);
}

/**
 * Keeps the scroll position in the entry. The browser cannot restore it by itself, because it tries
 * before the page has been built.
 */
export function rememberScrolling(): void {
  history.scrollRestoration = 'manual';
  let timer = 0;
  function saveNow(): void {
    clearTimeout(timer);
    if (currentEntry().scrollY !== scrollY) updateEntry({ scrollY });
  }
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = setTimeout(saveNow, ENTRY_UPDATE_INTERVAL_MS);
  });
  // A click may follow a link before the timer fires. After that, the timer is for the wrong entry.
  addEventListener('click', ({ target }) => (target as Element).closest?.('a') && saveNow(), true);
  addEventListener('popstate', () => clearTimeout(timer));
}
