import { readFileSync, writeFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Desk, PHONE } from "../rig/desk.js";
import { call, think, say } from "../rig/model.js";
const short = (t) => t.replace(/[A-Za-z0-9+\/=]{200,}/g, "B64");
test("x", async (t) => {
  const desk = await Desk.open(t, { install: null });
  for (const name of ["list.pdf", "chat.png"]) desk.write(name, readFileSync(`tests/files/${name}`));
  const data = readFileSync("tests/files/chat.png").toString("base64");
  await desk.chat([["See @list.csv and @chat.png and @list.pdf", [think("call "+PHONE), call("Read", {file_path: desk.path("chat.png")})], call("Read", {file_path: desk.path("list.pdf")}), call("Read", {file_path: desk.path("list.pdf"), pages:"2"}),[think("end "+PHONE), say("Done")]],
   [[{type:"image",source:{type:"base64",media_type:"image/png",data}},{type:"document",source:{type:"text",media_type:"text/plain",data:"abc "+PHONE}},{type:"text",text:"this"}]]]);
  const all = readdirSync(desk.root,{recursive:true}).map(f=>desk.root+"/"+f); console.log(all.join("\n"));
  const f = all.find(f=>f.endsWith(".jsonl"));
  console.log(short(readFileSync(f,"utf8")).split("\n").map(l=>l.replace(/"(cwd|sessionId|uuid|parentUuid|timestamp|version|entrypoint|userType|gitBranch|promptId)":"[^"]*",?/g,"").slice(0,900)).join("\n"));
  const shown = () => console.log("SENT", short(desk.model.conversation).match(/"type":"(thinking|image|document)"|.{20}5550-8642/g));
  await desk.chat([["Go on"]], {flags:["--continue"]}); shown();
  writeFileSync(f, readFileSync(f,"utf8").split("\n").map(l=>l.includes('"type":"thinking"')? l.slice(0,-1)+',"isVirtual":true}':l).join("\n"));
  await desk.chat([["Go on"]], {flags:["--continue"]}); shown();
  await desk.chat([["Go on"]], {flags:["--continue","--fork-session"]}); shown();
  await desk.chat([["Go on"]], {flags:["--continue"]}); shown();
  await desk.chat([["/compact"]], {flags:["--continue"]}); shown();
});
