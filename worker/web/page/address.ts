/** The page's addresses: `/` is the shelf, `/case/ID` a case, `/record` the record, and `/tv` the shared screen. */

import { computed, signal } from "@preact/signals";

export const path = signal(location.pathname);
export const caseInAddress = computed(() => /^\/case\/([^/]+)$/.exec(path.value)?.[1]);
export const addressOf = (caseId: string): string => `/case/${caseId}`;
export const onTelevision = location.pathname === "/tv";

export function go(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (onTelevision || to === path.value) return;
  history[how](null, "", to);
  path.value = to;
  scrollTo(0, 0);
}

/** Follows links between these addresses, and Back and Forward, without loading the page again. */
export function watchAddress(onArrival: () => void): void {
  addEventListener("popstate", () => {
    path.value = location.pathname;
    onArrival();
  });
  document.addEventListener("click", (event) => {
    const to = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey;
    if (wantsNewTab || !/^\/(?:record|case\/[^/]+)?$/.test(to)) return;
    event.preventDefault();
    go(to);
    onArrival();
  });
}
