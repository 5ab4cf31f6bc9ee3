import english from "../../language/en/messages/page.json" with { type: "json" };
import { pageWords } from "./words.ts";

/** As the Worker has written it into the page. */
export const meta = (name: string): string =>
  document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

export const SHOP = {
  /** An operator's own name for the shop is the same in every language. */
  get name(): string {
    const name = meta("application-name");
    return name === english["site.name"] ? pageWords("site.name") : name;
  },
  contact: meta("contact"),
};

export function setTitle(title: string | undefined): void {
  document.title = title ? pageWords("site.title", { title, shop: SHOP.name }) : SHOP.name;
}
