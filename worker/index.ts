import { createApp } from "./http/app.ts";
import { warmUp } from "./http/warm-up.ts";
import { DEPLOYED } from "./objects/deployed.ts";

export { Codes } from "./objects/codes.ts";
export { Desk } from "./objects/desk.ts";
export { Detective } from "./objects/detective.ts";
export { Invitation } from "./objects/invitation.ts";
export { Quota } from "./objects/quota.ts";
export { Session } from "./objects/session.ts";

await warmUp(DEPLOYED);

export default createApp(DEPLOYED);
