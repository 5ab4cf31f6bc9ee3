import { announce } from "./store.ts";

/** Over plain HTTP there is no clipboard. */
export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce("Copied.");
  } catch {
    announce("This browser will not copy it. Select the words, and copy them yourself.");
  }
}
