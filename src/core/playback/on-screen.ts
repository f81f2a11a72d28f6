/** Extends the viewport, so that an effect is already running when it scrolls into view. */
const VIEWPORT_MARGIN = '120px';

/**
 * Watches whether an element is in or near the viewport. `onChange` is called once soon after this
 * call, and then at each change. An element without a layout box counts as off screen. Returns a
 * function that stops watching.
 */
export function watchOnScreen(
  element: Element,
  onChange: (isOnScreen: boolean) => void,
): () => void {
  const observer = new IntersectionObserver(
    (entries) => onChange(entries[entries.length - 1].isIntersecting),
    { rootMargin: VIEWPORT_MARGIN },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
