import { useMemo, useSyncExternalStore } from "react";

/** A value is kept for the whole browser, or for one tab until it closes. */
type Scope = "browser" | "tab";

function storageOf(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

function watchStorage(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** For a handler that may run twice between two renders. */
export function readStoredValue<Value>(key: string, scope: Scope): Value | null {
  return JSON.parse(storageOf(scope).getItem(key) ?? "null");
}

/** The page does not show it until `showStoredValues`. */
export function writeStoredValue(key: string, scope: Scope, value: unknown): void {
  storageOf(scope).setItem(key, JSON.stringify(value));
}

export function showStoredValues(): void {
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

/** A value that this browser remembers. Null is none. */
export function useStoredValue<Value>(
  key: string,
  scope: Scope = "browser",
): [Value | null, (value: Value | null) => void] {
  const text = useSyncExternalStore(
    watchStorage,
    () => storageOf(scope).getItem(key),
    () => null,
  );
  function store(value: Value | null): void {
    writeStoredValue(key, scope, value);
    showStoredValues();
  }
  return [useMemo(() => JSON.parse(text ?? "null"), [text]), store];
}
