import { useSyncExternalStore } from "react";

function watchStorage(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** A value that this browser remembers. Null is none. */
export function useKept<Value>(key: string): [Value | null, (value: Value | null) => void] {
  const text = useSyncExternalStore(
    watchStorage,
    () => localStorage.getItem(key),
    () => null,
  );
  function keep(value: Value | null): void {
    localStorage.setItem(key, JSON.stringify(value));
    // The browser tells only the other tabs.
    dispatchEvent(new Event("storage"));
  }
  return [JSON.parse(text ?? "null"), keep];
}
