import { writeFileSync } from "node:fs";
import { learnWeights, WEIGHTS_FILE } from "./learn.js";

writeFileSync(WEIGHTS_FILE, learnWeights());
