import { useLayoutEffect } from "preact/hooks";

/** Takes text that is pasted anywhere but into a field or a dialog. */
export function usePaste(onPaste: (text: string) => void): void {
  useLayoutEffect(() => {
    function listener({ target, clipboardData }: ClipboardEvent): void {
      const isForField = (target as Element).closest?.("input:not([type=checkbox]), dialog");
      if (!isForField) onPaste(clipboardData?.getData("text") ?? "");
    }
    document.addEventListener("paste", listener);
    return () => document.removeEventListener("paste", listener);
  });
}
