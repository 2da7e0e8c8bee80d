/** When the focused element goes away, the focus moves to the nearest thing around it that is still there. */
export function keepFocus(root: HTMLElement): void {
  let ancestry: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    ancestry = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (ancestry[0]?.isConnected !== false || document.activeElement !== document.body) return;
    focusGroup(ancestry.find((element) => element.isConnected));
  }).observe(root, { childList: true, subtree: true });
}

/** Focuses an element that is no control, so that Tab goes on from there and the page's keys work. */
export function focusGroup(element: HTMLElement | null | undefined): void {
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
