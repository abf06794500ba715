// `npm start`: set everything up, and open the app.

import { APP, build } from "./build.js";
import { prepareToBuild } from "./prepare.js";
import { run } from "./shell.js";

prepareToBuild();
build({ withInstaller: false });
run([APP]);
