export const installed = {
  "binary": "/home/me/garim/bin/garim",
  "stopped": "Garim did not answer, so this was stopped before anything was sent. Open Garim to repair it, or run `garim install` again.",
  "withheldNotice": "Garim did not answer, so some text was withheld from Claude. Open Garim to repair it, or run `garim install` again.",
  "withheld": "[Garim could not check this text for personal data, so it was withheld. Tell the person. Do not write this note into a file.]"
};
