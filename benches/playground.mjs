// Opens a program as the playground does, with its WebAssembly. Usage: node playground.mjs queens.c 11

import { readFileSync } from "node:fs";
import { initSync, Machine } from "../web/dist/machine/framestep.js";

const [name, input] = process.argv.slice(2);
globalThis.tellProgress = () => {};
initSync({ module: readFileSync(new URL("../web/dist/machine/framestep_bg.wasm", import.meta.url)) });

const job = { name, code: readFileSync(name, "utf8"), input, "max-steps": "10000000000" };
const { run, problems } = JSON.parse(new Machine().answer(JSON.stringify({ kind: "open", job })));
if (!run || problems.some(({ severity }) => severity === "error")) throw new Error(JSON.stringify(problems));
console.log(run.rows);
