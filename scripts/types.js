// `npm run types`: writes ui/src/types.ts from the Rust types.

import { run } from "./shell.js";

run(["cargo", "test", "--lib", "desktop::types"], { ...process.env, GARIM_WRITE_TYPES: "1" });
