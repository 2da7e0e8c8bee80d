import { useState } from "preact/hooks";

/** One value in the browser's storage, as JSON with a version. */
export interface Store<T, Saved> {
  readonly key: string;
  readonly version: number;
  /** What the value is, for messages. */
  readonly noun: string;
  fresh(): T;
  save(value: T): Saved;
  /** Throws if the data is damaged. */
  restore(saved: Saved): T;
}

interface Stored<T> {
  readonly value: T;
  readonly problem?: string;
}

/** What cannot be read is left as it is until the value is changed. */
export function load<T, Saved>(store: Store<T, Saved>): Stored<T> {
  try {
    const text = localStorage.getItem(store.key);
    if (text === null) return { value: store.fresh() };
    const saved = JSON.parse(text);
    if (saved.version !== store.version) throw new Error(`this Ferz does not know version ${saved.version}`);
    return { value: store.restore(saved) };
  } catch (error) {
    const problem = `The saved ${store.noun} cannot be read (${(error as Error).message}). A new one will replace it.`;
    return { value: store.fresh(), problem };
  }
}

function keep<T, Saved>(store: Store<T, Saved>, value: T): Stored<T> {
  try {
    localStorage.setItem(store.key, JSON.stringify({ version: store.version, ...store.save(value) }));
    return { value };
  } catch {
    return { value, problem: `The browser will not store this ${store.noun}, so a reload will lose it.` };
  }
}

export function useStored<T, Saved>(store: Store<T, Saved>): [T, (value: T) => void, problem?: string] {
  const [{ value, problem }, setStored] = useState(() => load(store));
  return [value, (next) => setStored(keep(store, next)), problem];
}
