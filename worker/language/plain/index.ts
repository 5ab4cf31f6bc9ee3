export { plainHearing } from "./hearing.ts";
export { plainRouter } from "./router.ts";
