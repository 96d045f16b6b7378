import { useSyncExternalStore } from "react";

/** A value that lives outside React. Setting it renders the components that use it again. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, () => store.value);
}

/**
 * Returns a store that is saved in the browser as JSON, and that follows changes made by other
 * tabs. If the browser refuses to save it, the value lasts only while the tab is open.
 */
export function persistentStore<Value>(
  name: string,
  fallback: Value,
  storage = () => localStorage,
) {
  function read(): Value {
    try {
      return JSON.parse(storage().getItem(name) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }
  const store = new Store(read());
  let fromOtherTab: Value | undefined;
  store.subscribe(() => {
    try {
      // A value from another tab is not written back, because it could overwrite a newer one.
      if (store.value !== fromOtherTab) storage().setItem(name, JSON.stringify(store.value));
    } catch {
      // The browser refused the write, but the value is still in memory.
    }
  });
  addEventListener("storage", ({ key }) => {
    if (key !== name) return;
    fromOtherTab = read();
    store.set(fromOtherTab);
  });
  return store;
}
