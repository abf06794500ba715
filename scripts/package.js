// `npm run package`: the installer for this system. Those for Windows are packed on Debian.

import { copyFileSync, mkdirSync } from "node:fs";
import { APP, build, RELEASE } from "./build.js";
import { prepareToBuild } from "./prepare.js";

const PROGRAMS = "target/programs";

prepareToBuild();
if (process.platform === "win32") {
  build({ withInstaller: false });
  mkdirSync(PROGRAMS, { recursive: true });
  copyFileSync(RELEASE.garim, `${PROGRAMS}/garim.exe`);
  copyFileSync(APP, `${PROGRAMS}/garim-app.exe`);
  console.log(`\nThe programs are in ${PROGRAMS}. On Debian, this packs them:`);
  console.log(`npm run package:windows -- --from ${PROGRAMS}`);
} else {
  build({ withInstaller: true });
  console.log(`\nThe installer is in ${RELEASE.installers}.`);
}
