import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components that show it. */
export class Observable<T> {
  readonly listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set value(next: T) {
    this.current = next;
    for (const listener of this.listeners) listener(next);
  }
}

export function useObserved<T>(observable: Observable<T>): T {
  const [, setValue] = useState(observable.value);
  useLayoutEffect(() => {
    setValue(observable.value);
    observable.listeners.add(setValue);
    return () => observable.listeners.delete(setValue);
  }, [observable]);
  return observable.value;
}
