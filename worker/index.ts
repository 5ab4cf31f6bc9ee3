import { createApp } from "./app.ts";
import { realWorld } from "./session/world.ts";

export { Detective } from "./auth/detective.ts";
export { Quota } from "./gate/quota.ts";
export { Invitation } from "./session/invitation.ts";
export { Session } from "./session/session.ts";

export default createApp(realWorld);
