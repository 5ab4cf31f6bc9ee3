const meta = (name: string): string => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

/** As the Worker has written them into the page. */
export const SHOP = { name: meta("application-name"), contact: meta("contact") };
