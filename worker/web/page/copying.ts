import { pageWords } from "../shared/words.ts";
import { announce } from "./store.ts";

/** Over plain HTTP there is no clipboard. */
export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(pageWords("notice.copied"));
  } catch {
    announce(pageWords("notice.cannotCopy"));
  }
}
