import { serve } from "./site.js";

await serve("dist", { port: Number(process.argv[2]) });
