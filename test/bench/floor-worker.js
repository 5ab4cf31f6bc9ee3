// The least that any game on this platform could do: a bare Worker, and an object that reads and writes one row.
import { DurableObject } from "cloudflare:workers";

export class Session extends DurableObject {
  move(game) {
    const moves = (this.ctx.storage.kv.get("moves") ?? 0) + 1;
    this.ctx.storage.kv.put("moves", moves);
    return JSON.stringify({ result: { structuredContent: { ok: true, game, moves } } });
  }
}

export default {
  async fetch(request, env) {
    const game = (await request.json()).params.arguments.game ?? crypto.randomUUID();
    const body = await env.SESSIONS.getByName(game).move(game);
    return new Response(body, { headers: { "Content-Type": "application/json" } });
  },
};
