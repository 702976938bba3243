// A distance from WebAssembly, searched in slices: node ask.mjs WASM RULES INIT GOAL
import { load } from "../../examples/hanoi.mjs";

const [wasm, rules, init, goal] = process.argv.slice(2);
console.log(`${await (await load(wasm)).goal(goal, { rules }).distance(init)}`);
