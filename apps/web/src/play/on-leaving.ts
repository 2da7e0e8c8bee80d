const otherTabs = new BroadcastChannel("ferz.attention");
// Windows side by side are all visible, so each tells the others when it is used.
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => otherTabs.postMessage(undefined), { capture: true });

/** Listens for the player to hide this tab, or to use another of Ferz's. Returns how to stop. */
export function onLeaving(listener: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  otherTabs.addEventListener("message", listener, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && listener(), { signal });
  return () => listening.abort();
}
