import { useSyncExternalStore } from "react";

/** A value that lives outside the components. Those that use it are drawn again when it is set. */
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
 * A store whose value the browser keeps as JSON, and which follows what other tabs set. Where the
 * browser refuses to keep it, it lasts while the tab is open.
 */
export function remembered<Value>(name: string, usual: Value, place = () => localStorage) {
  function read(): Value {
    try {
      return JSON.parse(place().getItem(name) ?? "null") ?? usual;
    } catch {
      return usual;
    }
  }
  const store = new Store(read());
  let told: Value | undefined;
  store.subscribe(() => {
    try {
      // What another tab has set must not be written back over its next value.
      if (store.value !== told) place().setItem(name, JSON.stringify(store.value));
    } catch {
      // The value is still in the store.
    }
  });
  addEventListener("storage", ({ key }) => {
    if (key !== name) return;
    told = read();
    store.set(told);
  });
  return store;
}
