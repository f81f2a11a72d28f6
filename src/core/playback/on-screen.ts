/** So that an effect is awake by the time that it scrolls into view. */
const MARGIN = '120px';

/**
 * Reports whether an element is in or near the viewport: once soon, and then at each change, until
 * the returned function is called. One with no box is not.
 */
export function watchOnScreen(element: Element, report: (isOnScreen: boolean) => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => report(entries[entries.length - 1].isIntersecting),
    { rootMargin: MARGIN },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
