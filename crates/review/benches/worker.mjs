// Does the tasks on stdin, one a line, as the page's worker does, and prints the microseconds of CPU
// time that each took. They are all done once beforehand, so that compiling is not counted.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const page = process.argv[2];
const build = join(page, readdirSync(page).find((name) => name.startsWith("build")));
// Node would take a file that ends in `.js` for a script, and not a module.
const load = (name) => import(`data:text/javascript;base64,${readFileSync(join(build, name), "base64")}`);
const [{ bridge }, { PARTS }, { applyPatch }] = await Promise.all(["bridge.js", "parts.js", "patch.js"].map(load));
const module = new WebAssembly.Module(PARTS.map(({ file }) => readFileSync(join(build, file))).reduce(applyPatch));

let task;
const functions = {
  task: () => task,
  report(news) {
    if (JSON.stringify(news).includes('"Err"')) throw new Error(JSON.stringify(news));
  },
};
const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
Object.assign(env, bridge(functions, () => instance.exports.memory));
const instance = new WebAssembly.Instance(module, { env });

function time(line) {
  task = new TextEncoder().encode(line);
  const start = process.cpuUsage();
  instance.exports.gridplay_work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const lines = readFileSync(0, "utf8").trimEnd().split("\n");
lines.forEach(time);
await new Promise((resume) => setTimeout(resume, 2000));
console.log(lines.map(time).join("\n"));
