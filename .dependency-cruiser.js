// Which folder may import which. `npm run layers` checks it, and docs/architecture.md explains it.

/** Top first. Each may import only from itself and from those after it. */
const LAYERS = [
  "worker/http",
  "worker/objects",
  "worker/mcp",
  "worker/game",
  "worker/language",
  "worker/base",
  "case/format",
];
/** How a code and a language's tag are written. Neither knows anything of a game. */
const SHARED_WITH_BROWSERS = ["^worker/base/codes\\.ts", "^case/format/language-tags\\.ts"];
const KINDS = "mystery|room|table";

const rule = (name, from, to) => ({ name, severity: "error", from, to });
const anyOf = (folders) => `^(${folders.join("|")})/`;
const OURS = "^(worker|case|cli|test)/";

export default {
  forbidden: [
    rule("no-cycles", {}, { circular: true }),
    rule("resolvable", {}, { couldNotResolve: true, pathNot: "^cloudflare:|/cases\\.bin$" }),
    ...LAYERS.map((layer, at) =>
      rule("only-downwards", { path: anyOf([layer]) }, { path: OURS, pathNot: anyOf(LAYERS.slice(at)) }),
    ),
    rule("only-downwards", { path: "^case/", pathNot: "^case/format/" }, { path: OURS, pathNot: "^case/" }),
    rule(
      "no-node-in-cases-or-worker",
      { path: "^(case|worker)/", pathNot: "^worker/objects/unpack" },
      { dependencyTypes: ["core"] },
    ),
    rule("cloudflare-only-in-objects", { pathNot: "^worker/objects/" }, { path: "^cloudflare:" }),
    rule("built-cases-only-in-deployed", { pathNot: "^worker/objects/deployed" }, { path: "built-cases|cases\\.bin" }),
    rule(
      "browser-takes-types-and-language",
      { path: "^worker/web/" },
      { path: OURS, pathNot: ["^worker/(web|language)/", ...SHARED_WITH_BROWSERS], dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "english-stays-behind-the-interface",
      { path: "^worker/", pathNot: "^worker/(language/(en/|languages\\.ts|lines/speaker\\.ts)|web/)" },
      { path: "^worker/language/en/" },
    ),
    rule(
      "kinds-only-through-the-registry",
      { path: "^worker/", pathNot: `^worker/(game/kinds\\.ts|(game|web)/(${KINDS})/)` },
      { path: `^worker/game/(${KINDS})/` },
    ),
    rule(
      "kinds-apart",
      { path: `^worker/game/(${KINDS})/` },
      { path: `^worker/game/(${KINDS})/`, pathNot: "^worker/game/$1/" },
    ),
    // The seal: only the session holds the drawn variant, and it shows it only to a kind's decider.
    rule(
      "tools-cannot-reach-the-session",
      { path: "^worker/game/", pathNot: "^worker/game/(session/|(call|run-tool|glance|page|phones|upkeep)\\.ts)" },
      { path: "^worker/game/(session/|decide\\.ts)", dependencyTypesNot: ["type-only"] },
    ),
    rule(
      "tools-cannot-reach-a-decider",
      { path: "^worker/game/", pathNot: "^worker/game/(session/|[^/]+/(index|decide[\\w-]*)\\.ts)" },
      { path: "/decide[\\w-]*(?<!/decider)\\.ts$" },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["types", "import", "default"] },
  },
};
