// As turns.py: node turns.mjs NAME WASM
import { load } from "../../examples/hanoi.mjs";

const [name, wasm] = process.argv.slice(2);
const hanoi = await load(wasm);
const GOAL = "c".repeat(20);
const STATES = Array.from({ length: 2000 }, (_, seed) => hanoi.randomState(GOAL.length, { seed }));

/** The distance, and the first move. @param {string} state */
function gather(state) {
    let [moves, target, first] = [0, 2, { disk: 0, source: 0, target: 0 }];
    for (let disk = state.length; disk > 0; disk--) {
        const source = state.charCodeAt(disk - 1) - 97;
        if (source !== target) {
            moves += 2 ** (disk - 1);
            first = { disk, source, target };
            target = 3 - source - target;
        }
    }
    return { moves, first };
}

/** @param {string} state */
function plainLegalMoves(state) {
    const tops = [..."abc"].map((peg) => state.indexOf(peg) + 1 || Infinity);
    return tops.flatMap((disk, source) =>
        tops.flatMap((top, target) => (disk < top ? [{ disk, source, target }] : [])));
}

/** Both sides give a number, so that they can be compared.
 * @type {Record<string, ((state: string) => number | undefined)[]>} */
const contests = {
    distance: [(state) => Number(hanoi.distance(state, GOAL)), (state) => gather(state).moves],
    hint: [(state) => hanoi.hint(state, GOAL)?.target, (state) => gather(state).first.target],
    move: [
        (state) => hanoi.move(state, state.charCodeAt(0) - 97, state[0] === "a" ? 1 : 0).length,
        (state) => state.replace(state[0], state[0] === "a" ? "b" : "a").length],
    legalMoves: [
        (state) => hanoi.legalMoves(state).length, (state) => plainLegalMoves(state).length],
};

const sides = contests[name];
if (`${STATES.map(sides[0])}` !== `${STATES.map(sides[1])}`)
    throw new Error("the two sides disagree");
console.log(...sides.map((side) => Math.min(...Array.from({ length: 100 }, () => {
    const start = performance.now();
    STATES.map(side);
    return (performance.now() - start) / 1000;
}))));
