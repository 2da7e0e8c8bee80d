export const PAUSE = Symbol("pause");

/** The items of `source`, with a `PAUSE` wherever the next one takes over `milliseconds` to come. */
export async function* withPauses<T>(
  source: AsyncIterable<T>,
  milliseconds: number,
): AsyncGenerator<T | typeof PAUSE> {
  const items = (async function* () {
    yield* source;
  })();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    while (true) {
      const next = items.next();
      const pause = new Promise<typeof PAUSE>((resolve) => {
        timer = setTimeout(resolve, milliseconds, PAUSE);
      });
      if ((await Promise.race([next, pause])) === PAUSE) yield PAUSE;
      clearTimeout(timer);
      const { done, value } = await next;
      if (done) return;
      yield value;
    }
  } finally {
    clearTimeout(timer);
    // Not awaited, since the source may be silent for ever.
    items.return().catch(() => {});
  }
}
