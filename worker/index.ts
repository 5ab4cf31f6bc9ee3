import { createApp } from "./http/app.ts";
import { DEPLOYED } from "./objects/deployed.ts";

export { Detective } from "./objects/detective.ts";
export { Invitation } from "./objects/invitation.ts";
export { Quota } from "./objects/quota.ts";
export { Session } from "./objects/session.ts";

export default createApp(DEPLOYED);
