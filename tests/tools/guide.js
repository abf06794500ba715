// `npm run screenshots:guide`: the pictures of docs/guide.md, in each language.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Desk } from "../rig/desk.js";
import { Desktop } from "../rig/desktop.js";
import { until } from "../rig/home.js";
import { call } from "../rig/model.js";

const GUIDES = {
  en: { page: "guide.md", file: "customers.csv" },
  ko: { page: "guide.ko.md", file: "고객.csv" },
  "zh-Hant": { page: "guide.zh-Hant.md", file: "客戶.csv" },
};

/** The words of one of the window's messages. */
function word(language, id) {
  const topics = ["everywhere", "welcome", "approval", "home"];
  const text = topics.map((topic) => readFileSync(`ui/locales/${language}/${topic}.ftl`, "utf8"));
  return text.join("\n").match(new RegExp(`^${id} = (.*)`, "m"))[1];
}

for (const [language, { page, file }] of Object.entries(GUIDES)) {
  test(`the guide's pictures: ${language}`, async (t) => {
    const [, list] = readFileSync(`docs/${page}`, "utf8").match(/```text\n(.*?)```/s);
    const desk = await Desk.open(t, { install: null, project: "letters" });
    desk.write("~/.claude/settings.json", "{}\n");
    desk.write("~/garim/config.toml", `language = "${language}"\nappearance = "light"\n`);
    const desktop = await Desktop.start(desk);
    const window = await desktop.openWindow();
    const [id] = await desktop.windows("--name", "^Garim$");
    const has = (selector) => window.run((wanted) => !!document.querySelector(wanted), selector);
    const shoot = async (name) => {
      await desktop.xdotool("windowsize", "--sync", id, 900, 560, "mousemove", 1279, 0);
      mkdirSync("docs/guide", { recursive: true });
      writeFileSync(`docs/guide/${language}-${name}.png`, await window.screenshot());
    };

    await window.press(word(language, "protect"));
    await until(() => has("dialog li"));
    // The throwaway home's name would mean nothing to a reader.
    await window.run((home) => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode())
        texts.currentNode.data = texts.currentNode.data.replaceAll(home, "~");
    }, desk.root);
    await shoot("approve");
    await window.press(word(language, "approval-apply"));
    await until(async () => !(await has("dialog")));

    await window.press(word(language, "screen-try"));
    await window.drop(file, list);
    await window.sees("_");
    await window.sees(list.match(/\w+@/)[0]);
    await shoot("try");

    const letter = () => {
      const [name] = desk.model.received.match(/\[(name|이름|姓名)_\w+\]/);
      return call("Write", { file_path: desk.path("1.txt"), content: name });
    };
    await desk.chat([["Write", call("Read", { file_path: desk.write(file, list) }), letter]]);
    await window.press(word(language, "screen-activity"));
    await window.sees("***@");
    await shoot("activity");
  });
}
