// As home.py: node home.mjs WASM
import { load } from "../../examples/hanoi.mjs";

const hanoi = await load(process.argv[2]);
const goal = hanoi.goal("16d", { rules: 4 });
let state = await goal.scramble(150, { seed: 1 });
const start = performance.now();
for (let hint; (hint = await goal.hint(state));)
    state = hanoi.move(state, hint.source, hint.target, { rules: 4 });
console.log((performance.now() - start) / 1000);
