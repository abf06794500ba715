export const installed = {
  "binary": "/home/me/garim/bin/garim",
  "cwd": "/",
  "unasked": "That hook asks about the real values, and in this mode nobody can be asked at this point. Ask the person to choose another permission mode.",
  "again": "Garim did not run this call: auto mode would judge it together with the real values of an earlier call in the same reply. Nothing is wrong with it. Make it again as it is, in a new reply.",
  "limited": "Garim did not run this call: this mode would send its real values to be judged, and the organisation's settings do not let Garim ask in its place. Make it once more. If it is refused again, ask the person to choose another permission mode.",
  "noHooks": "Garim stopped this: Claude Code has not loaded Garim's hooks, and under your organisation's settings nothing can cover for them. Open Garim, or run `garim doctor`, to find the cause.",
  "noTwin": "This agent's file holds personal data, and Garim has no masked copy of it yet. Try again after the person's next prompt, or take the values out.",
  "command": "Show what Garim has hidden here, or pause, resume, allow or hide",
  "build": "0.2.0-1023ed285a5fd37a",
  "stopped": "Garim did not answer, so this was stopped before anything was sent. Open Garim to repair it, or run `garim install` again.",
  "withheldNotice": "Garim did not answer, so some text was withheld from Claude. Open Garim to repair it, or run `garim install` again.",
  "withheld": "[Garim could not check this text for personal data, so it was withheld. Tell the person. Do not write this note into a file.]"
};
