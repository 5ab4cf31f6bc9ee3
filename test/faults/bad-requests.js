// Generates bad requests. One that names a real game is always wrong in some way that must stop it.
import { toolCall } from "../support/http.js";
import { OAUTH, REDIRECT } from "../support/oauth.js";

const ODD_TEXT = [
  ...[
    "",
    " ",
    "null",
    "__proto__",
    "constructor",
    "toString",
    "../../etc",
    "%",
    "%00",
    "%ff%fe",
    "\u0000",
    "\ud800",
    "\u202e",
  ],
  ...["<script>", "'; --", "{{x}}", "((((", "\\", "☃", "1e999", "-0", "a ".repeat(99), "x".repeat(5000)],
];
const WRONG_FOR_ANY_ARGUMENT = [[], {}, [[]], { length: 1 }, ["x"], 1.5, -1, "x".repeat(201)];
const METHODS = [
  "initialize",
  "ping",
  "tools/list",
  "tools/call",
  "resources/read",
  "resources/list",
  "prompts/get",
  "server/discover",
];
const MORE_METHODS = [
  "subscriptions/listen",
  "completion/complete",
  "logging/setLevel",
  "notifications/cancelled",
  "notifications/initialized",
];
const KEYS = [
  "name",
  "arguments",
  "uri",
  "_meta",
  "protocolVersion",
  "capabilities",
  "cursor",
  "task",
  "requestState",
  "__proto__",
  "type",
];
const PATHS = [
  ...[
    "/",
    "/health",
    "/mcp",
    "/voice",
    "/join",
    "/tv",
    "/privacy",
    "/terms",
    "/assets/page.js",
    "/oauth/token",
    "/oauth/authorize",
  ],
  ...[
    "/api/shelf",
    "/api/play",
    "/api/live",
    "/api/seat",
    "/api/seat/live",
    "/api/seat/picture",
    "/admin/codes",
    "/admin/codes/revoke",
    "/desk",
    "/desk/phrases.csv",
    "/rehearse",
    "/.well-known/oauth-protected-resource",
    "/.well-known/oauth-authorization-server",
  ],
];
const HEADERS = [
  "authorization",
  "mcp-session-id",
  "mcp-protocol-version",
  "mcp-method",
  "mcp-name",
  "accept",
  "origin",
  "content-type",
  "sealed-case-key",
];
const JSON_TYPE = { "content-type": "application/json" };

/** `victims` are real games' codes, a real join code with one of its seats' keys, and a real ticket. */
export function badRequests(random, tools, { games, join, seatKey, ticket }) {
  const { pick, chance, below } = random;
  const text = () =>
    chance(0.7)
      ? pick(ODD_TEXT)
      : String.fromCodePoint(...Array.from({ length: below(12) }, () => below(pick([128, 0x3000]))));
  const latin = () =>
    text()
      .replace(/[^ -~]/g, "?")
      .slice(0, 300);
  const some = (keys, make, odds = 0.3) =>
    Object.fromEntries(keys.filter(() => chance(odds)).map((key) => [key, make(key)]));
  const value = (depth = 2) =>
    pick([
      text,
      text,
      () => pick([null, true, 0, -1, 1.5, 2 ** 53]),
      () => (depth ? [value(depth - 1)] : []),
      () => (depth ? some(KEYS, () => value(depth - 1)) : {}),
    ])();
  const mostly = (right) => (chance(0.8) ? right : value());
  const argumentsOf = ({ inputSchema }) => Object.keys(inputSchema.properties).filter((name) => name !== "game");
  const json = (path, body, headers) => ({
    method: "POST",
    path,
    headers: { ...JSON_TYPE, ...headers },
    body: JSON.stringify(body),
  });
  const rpc = (message, headers) => json("/mcp", { jsonrpc: "2.0", ...message }, headers);
  const aMove = () => ({
    jsonrpc: "2.0",
    ...toolCall(pick(["give_up", "get_hint", "run_table"]), { game: pick(games), step: "next" }),
  });
  const damaged = (real) =>
    real.replace(/[a-z0-9]/g, (letter) => (chance(0.3) ? "7" : letter)).replace(/[a-z]/, "9") + pick(["z", "zq"]);
  const badArguments = () => {
    const tool = pick(tools.filter((each) => argumentsOf(each).length > 0));
    return [tool.name, { ...some(argumentsOf(tool), value), [pick(argumentsOf(tool))]: pick(WRONG_FOR_ANY_ARGUMENT) }];
  };
  const form = (fields) =>
    new URLSearchParams(
      Object.entries(fields).flatMap(([name, right]) => (chance(0.15) ? [] : [[name, chance(0.8) ? right : text()]])),
    );
  const socket = (path, pass) => ({
    method: "GET",
    path,
    headers: {
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": "c2VhbGVkIGNhc2UgdGVzdA==",
      "sec-websocket-protocol": pick([`sealed-case, ${pass}`, latin()]),
    },
  });
  const oauth = { client_id: OAUTH.OAUTH_CLIENT_ID, redirect_uri: REDIRECT, scope: "mcp:tools" };
  const asForm = { "content-type": "application/x-www-form-urlencoded" };

  const kinds = {
    "wrong arguments for a real game": () => {
      const [name, values] = badArguments();
      return rpc(toolCall(name, { ...values, game: pick(games) }));
    },
    "odd arguments for no game": () => {
      const tool = pick(tools.filter(({ name }) => name !== "start_case"));
      return rpc(
        toolCall(tool.name, mostly({ ...some(argumentsOf(tool), value, 0.7), game: pick([undefined, ...ODD_TEXT]) })),
      );
    },
    "odd messages": () => {
      const modern = {
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": mostly({}),
      };
      const method = pick([...METHODS, ...MORE_METHODS]);
      const [params, headers] = chance(0.3)
        ? [{ _meta: modern }, { "mcp-protocol-version": "2026-07-28", "mcp-method": method }]
        : [{}, {}];
      return rpc(
        {
          jsonrpc: mostly("2.0"),
          id: mostly(1),
          method: mostly(method),
          params: mostly({ ...some(KEYS, value), ...params }),
        },
        headers,
      );
    },
    "a real move in a broken body": () => {
      const whole = JSON.stringify(aMove());
      const body = pick([
        whole.slice(0, below(whole.length)),
        `[${whole}]`,
        `${whole}${whole}`,
        "[".repeat(30_000),
        whole.replace('"2.0"', '"1.0"'),
      ]);
      return { ...json(pick(["/mcp", "/mcp", "/api/seat"])), body: chance(0.02) ? whole + " ".repeat(70_000) : body };
    },
    "a real move with a bad header": () =>
      json("/mcp", aMove(), {
        [pick(["authorization", "mcp-protocol-version", "content-type"])]: `x${latin()}`,
      }),
    "a real move from a foreign page": () =>
      json("/api/play", { game: pick(games), tool: "get_hint" }, { origin: `x${latin()}` }),
    "a move in a made-up MCP session": () => rpc(toolCall("get_hint", {}), { "mcp-session-id": `x${latin()}` }),
    "the page": () => {
      const [tool, values] = badArguments();
      const body = pick([{ tool, arguments: values }, { tool: `x${text()}` }, { assistant_may_confirm: value() }]);
      return json("/api/play", mostly({ ...body, game: mostly(pick(games)) }), some(["sealed-case-key"], latin));
    },
    "a stranger's phone": () => {
      const move = {
        type: mostly(pick(["join", "ready", "reveal", "vote", "leave"])),
        name: mostly(text()),
        round: mostly(1),
        card: mostly(0),
        against: mostly(1),
      };
      return json("/api/seat", mostly({ join: mostly(join), move: mostly(move) }), {
        "sealed-case-key": pick([latin(), "s".repeat(40)]),
      });
    },
    "a player's phone": () => {
      const wrong = pick(WRONG_FOR_ANY_ARGUMENT);
      return json(
        "/api/seat",
        {
          join,
          move: {
            type: pick(["join", "ready", "reveal", "vote", `x${text()}`]),
            name: wrong,
            round: wrong,
            card: wrong,
            against: wrong,
          },
        },
        { "sealed-case-key": seatKey },
      );
    },
    sockets: () =>
      pick([
        socket("/api/live", pick([damaged(ticket), latin()])),
        socket(
          "/api/seat/live",
          pick([`${join.slice(2)}.${damaged(seatKey)}`, `${join}.${seatKey.slice(20)}`, latin()]),
        ),
      ]),
    "sign-in": () => {
      const grant = {
        grant_type: pick(["authorization_code", "refresh_token"]),
        client_secret: OAUTH.OAUTH_CLIENT_SECRET,
        code: text(),
        refresh_token: text(),
        code_verifier: "v".repeat(43),
      };
      const path = `/oauth/authorize?${form({ ...oauth, response_type: "code", code_challenge: "c".repeat(43), code_challenge_method: "S256", state: text() })}`;
      return pick([
        {
          method: "POST",
          path: "/oauth/token",
          headers: { ...asForm, ...some(["authorization", "content-type"], () => pick(["Basic ", ""]) + latin(), 0.1) },
          body: `${form({ ...oauth, ...grant })}`,
        },
        { method: "POST", path, headers: asForm, body: `${new URLSearchParams({ phrase: text() })}` },
        { method: "GET", path },
      ]);
    },
    "any route": () => ({
      method: pick(["GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "OPTIONS"]),
      path:
        pick(PATHS) + pick(["", "", "/", "?", "/%"]).replace(/.+/, (joint) => joint + latin().replace(/[ #]/g, "+")),
      headers: some(HEADERS, latin, 0.15),
    }),
  };
  return () => {
    const kind = pick(Object.keys(kinds));
    return { kind, ...kinds[kind]() };
  };
}
