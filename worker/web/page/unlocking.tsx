import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { ShelfCase } from "../../game/page-contract.ts";
import { OneField } from "../shared/parts.tsx";
import { pageWords } from "../shared/words.ts";
import { addressOf, go } from "./address.ts";
import { announce, call, store } from "./store.ts";

/** The shelf, with this game's paid cases unlocked. */
export const ownShelf = computed((): ShelfCase[] | undefined =>
  store.shelf.value?.cases.map((story) => {
    const unlocked = store.state.value?.unlocked.find((each) => each.case === story.id);
    return unlocked ? { ...story, locked: undefined, cover: unlocked.cover } : story;
  }),
);

export async function unlock(code: string): Promise<void> {
  const result = await call("unlock_case", { code });
  if (!result) return;
  if (result.ok) go(addressOf(`${result.case}`));
  const misheard = result.asking && pageWords("unlock.unknown");
  announce(result.ok ? pageWords("unlock.done", { title: result.title }) : misheard || result.speech);
}

export function UnlockForm(): JSX.Element {
  return (
    <section class="panel follow">
      <h2>{pageWords("unlock.title")}</h2>
      <OneField
        id="unlock"
        label={pageWords("unlock.code")}
        action={pageWords("unlock.action")}
        placeholder={pageWords("unlock.placeholder")}
        keepsText
        onSend={unlock}
      />
    </section>
  );
}
