// `npm run package`: the installer for this system.

import { build, RELEASE } from "./build.js";
import { prepareToBuild } from "./prepare.js";

prepareToBuild();
build({ withInstaller: true });
console.log(`\nThe installer is in ${RELEASE.installers}.`);
