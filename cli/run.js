// What the npm scripts call in place of `node`.
import { launch } from "./launch.js";

launch(process.argv.slice(2));
