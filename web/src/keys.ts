import { useLayoutEffect, useRef } from "react";

/** True if a key or a paste is meant for a field or an open sheet, and not for the screen. */
function isForAControl({ target }: Event): boolean {
  const isField = target instanceof Element && target.closest("input, textarea, select") !== null;
  return isField || document.querySelector("dialog[open]") !== null;
}

function useScreenEvent<Type extends "keydown" | "paste">(
  type: Type,
  handle: (event: DocumentEventMap[Type]) => void,
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: DocumentEventMap[Type]) =>
      isForAControl(event) || latest.current(event);
    document.addEventListener(type, listener);
    return () => document.removeEventListener(type, listener);
  }, [type]);
}

/**
 * Binds actions to keys, by their `KeyboardEvent.key` names. Only the arrow keys repeat when they
 * are held down.
 */
export function useKeys(actions: Record<string, (() => void) | false | undefined>): void {
  useScreenEvent("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  });
}

export function usePastedText(onPaste: (text: string) => void): void {
  useScreenEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text) onPaste(text);
  });
}
