// examples/hanoi.mjs under Node. tests/ports/wasm builds hanoi.wasm, and runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HanoiError, load } from "../../examples/hanoi.mjs";

const WASM = new URL("../../build/wasm/hanoi.wasm", import.meta.url);
const hanoi = await load(WASM);
const HARD = { rules: "ab,bc,cd,da" }; // with 20 disks, a search takes minutes

const triples = (moves) => [...moves].map(({ disk, source, target }) => [disk, source, target]);
const arrows = (plan) =>
    [...plan].map((m) => `${"abcd"[m.source]} -> ${"abcd"[m.target]}\n`).join("");

test("it loads from bytes and from an address", async () => {
    const bytes = readFileSync(WASM);
    for (const source of [bytes, `${WASM}`, `data:;base64,${bytes.toString("base64")}`])
        assert.equal((await load(source)).distance("a", "c"), 1n);
    await assert.rejects(load(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])), /1\.5 or later/);
});

test("hanoi.wasm serves programs that use its exports", async () => {
    const module = await WebAssembly.compile(readFileSync(WASM));
    const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
    const script = readFileSync(new URL("../../lib/package/hanoi.map", import.meta.url), "utf8");
    for (const name of ["memory", "_initialize", "malloc", "free", ...script.match(/hanoi_\w+/g)])
        assert.ok(exported.includes(name), name);
    for (const { module: source } of WebAssembly.Module.imports(module))
        assert.equal(source, "wasi_snapshot_preview1");
});

test("a plan is lazy, and can be read again", () => {
    const plan = hanoi.plan([[3], [], [2, 1]], "aac");
    const moves = [[3, 0, 1], [1, 2, 1], [2, 2, 0], [1, 1, 0], [3, 1, 2]];
    assert.deepEqual([triples(plan), triples(plan), plan.length, plan.proven],
                     [moves, moves, 5n, true]);
    assert.deepEqual([plan.at(-1).target, plan.at(5), plan.at(-6)], [2, undefined, undefined]);
    for (const index of [1.5, -1.5, NaN, Infinity])
        assert.deepEqual(plan.at(index), [...plan].at(index));
    const huge = hanoi.plan("64a", "64c");
    const [first] = huge;
    assert.deepEqual(triples([first, huge.at(2n ** 63n - 1n)]), [[1, 0, 1], [64, 0, 2]]);
    assert.equal(huge.length, 2n ** 64n - 1n);
    assert.deepEqual([...hanoi.plan("a", "a", { rules: 4 })], []);
});

test("long plans are judged shortest", () => {
    for (const [init, goal, rules, moves] of [["14a", "14c", 3, 16383], ["64a", "64d", 4, 18433]]) {
        const text = arrows(hanoi.plan(init, goal, { rules }));
        const verdict = hanoi.check(init, goal, text, { rules });
        assert.deepEqual([verdict.verdict, verdict.moves], ["shortest", moves]);
    }
});

test("questions", () => {
    assert.equal(hanoi.distance("64a", "64c"), 2n ** 64n - 1n);
    assert.equal(hanoi.distance("5a", "5c", { rules: "linear" }), 3n ** 5n - 1n);
    assert.deepEqual(triples(hanoi.hints("ab", "ba")), [[1, 0, 2], [2, 1, 2]]);
    assert.deepEqual(hanoi.hints("a", "a"), []);
    assert.deepEqual(hanoi.stacks("cca", { rules: 4 }), [[3], [], [2, 1], []]);
    assert.equal(hanoi.letters([[3], [], [2, 1]]), "cca");
    assert.equal(hanoi.letters([Uint8Array.of(3), [], Int32Array.of(2, 1)]), "cca");
    assert.equal(hanoi.move("3a", 0, 2), "caa");
    assert.equal(hanoi.scramble("3c", 3, { seed: 2026 }), "cac");
    assert.equal(hanoi.distance(hanoi.scramble("8d", 20, HARD), "8d", HARD), 20n);
});

test("verdicts", () => {
    const own = { move: "{from} > {to}", pegs: ["L", "M", "R"], find: "last" };
    assert.deepEqual(hanoi.check("a", "c", "So:\nL > R!", own), {
        verdict: "shortest", moves: 1, state: "c", shortest: 1, remaining: 0, proven: true,
        first_wasted: null, fault: null, line: null, column: null, found: 2, passed_over: 0,
        sentence: "Solved in 1 move, the fewest possible. The judged moves start at line 2.",
    });
    assert.equal(hanoi.check("64a", "64c", "").remaining, 2n ** 64n - 1n);
    assert.equal(hanoi.check("53a", "53c", "").remaining, 2 ** 53 - 1);
    assert.equal(hanoi.check("a", "c", Buffer.from("A->C"), { strict: true }).fault, "syntax");
    const quick = { notation: "list", distances: false };
    assert.equal(hanoi.check("a", "c", "[[1, 0, 2]]", quick).verdict, "solved");
    const late = hanoi.check("20a", "20d", "a->b", { ...HARD, seconds: 0.01 });
    assert.deepEqual([late.moves, late.shortest], [1, null]);

    for (const find of [undefined, "all", "last"])
        assert.equal(hanoi.check("2a", "2c", "1 to b\n2 to c\n1 to c",
                                 { move: "{disk} to {to}", find }).verdict, "shortest");

    const guessed = hanoi.check("3a", "3c", arrows(hanoi.plan("3a", "3c")), { guess: true });
    assert.deepEqual([guessed.verdict, guessed.move, guessed.pegs],
                     ["shortest", "{from} -> {to}", "a b c"]);
    assert.equal(hanoi.check("2a", "2c", "x-y x-z y-z", { guess: true, pegs: "x y z" }).moves, 3);
    const unguessed = hanoi.check("a", "c", "a -> c", { guess: true });
    assert.deepEqual([unguessed.verdict, unguessed.move], ["unreadable", undefined]);
});

test("disks with names", () => {
    const move = "{disk:s l} to {to}";
    assert.equal(hanoi.check("2a", "2c", "s to b\nl to c\ns to c", { move }).verdict, "shortest");
    assert.throws(() => hanoi.check("3a", "3c", "", { move }), /a name for each disk/);
});

test("guesses are those of check and hanoi.py", () => {
    const cases = JSON.parse(readFileSync(new URL("guesses.json", import.meta.url), "utf8"));
    for (const { text, pegs, notation = "arrow", move, labels, says } of cases) {
        const verdict = hanoi.check("2a", "2c", text, { guess: true, pegs });
        assert.deepEqual([verdict.move ?? null, verdict.pegs ?? null], [move, labels]);
        assert.equal(verdict.notation ?? null, move && notation);
        assert.ok(verdict.sentence.includes(says), verdict.sentence);
    }
});

/** The plain rules on letters, and a breadth-first search backwards. */
function after(state, [from, to]) {
    const top = state.indexOf(from);
    return top < 0 || state.slice(0, top).includes(to) ? null : state.replace(from, to);
}

function distancesTo(goal, arcs) {
    const found = new Map([[goal, 0]]);
    for (const [state, distance] of found)
        for (const [from, to] of arcs) {
            const earlier = after(state, [to, from]);
            if (earlier && !found.has(earlier))
                found.set(earlier, distance + 1);
        }
    return found;
}

test("hints and the states of plans, against a plain search", async () => {
    for (const [end, rules] of [["cabc", "ab,bc,ca,ac"], ["dabd", "ab,bc,cd,da,ac"]]) {
        const [left, goal] = [distancesTo(end, rules.split(",")), hanoi.goal(end, { rules })];
        const made = (state, move) => after(state, ["abcd"[move.source], "abcd"[move.target]]);
        for (const [state, distance] of left) {
            for (const hint of [hanoi.hint(state, end, { rules }), await goal.hint(state)])
                assert.equal(hint && left.get(made(state, hint)), distance ? distance - 1 : null);
            const plan = hanoi.plan(state, end, { rules });
            assert.equal(plan.stateAt(0), state);
            [...plan].forEach((move, k) =>
                assert.equal(plan.stateAt(k + 1), made(plan.stateAt(BigInt(k)), move)));
        }
    }
    assert.equal(hanoi.plan("64a", "64c").stateAt(2n ** 63n), `${"b".repeat(63)}c`);
    assert.ok(hanoi.hint("cd23a", "25d", { rules: 4 })); // all the hints are past the limit
});

test("legal moves, against the plain rules", () => {
    const rules = "ab,bc,cd,da,ac";
    for (const state of distancesTo("dabd", rules.split(",")).keys()) {
        const plain = rules.split(",").filter((arc) => after(state, arc)).map(([from, to]) =>
            [state.indexOf(from) + 1, "abcd".indexOf(from), "abcd".indexOf(to)]);
        assert.deepEqual(triples(hanoi.legalMoves(state, { rules })), plain.sort());
    }
    assert.equal(hanoi.legalMoves("abcdefghijklmnopqrstuvwxyz", { rules: 26 }).length, 325);
});

test("random states are even, and with no seed do not repeat", async () => {
    const counts = new Map();
    for (let seed = 0; seed < 3200; seed++) {
        const state = hanoi.randomState(2, { rules: 4, seed });
        counts.set(state, (counts.get(state) ?? 0) + 1);
    }
    assert.ok(counts.size === 16 && [...counts.values()].every((n) => n > 150 && n < 250));
    assert.equal(hanoi.randomState(12, { seed: 2026n }), "cccbbaccabba"); // as in Python
    const goal = hanoi.goal("64c");
    for (const draw of [() => hanoi.randomState(64), () => hanoi.scramble("64c", 2n ** 64n - 1n),
                        () => goal.scramble(2n ** 64n - 1n)])
        assert.equal(new Set(await Promise.all(Array.from({ length: 300 }, draw))).size, 300);
});

const REFUSALS = [
    [/disks: .* 0 to 64, found 65/, (h) => h.randomState(65)],
    [/seed: .* found -1/, (h) => h.randomState(3, { seed: -1 })],
    [/STATE: expected a peg/, (h) => h.legalMoves("d")],
    [/GOAL: expected a peg/, (h) => h.plan("a", "d")],
    [/1 disks in INIT/, (h) => h.distance("2a", "c")],
    [/NUL/, (h) => h.distance("a\0b", "c")],
    [/rules "round"/, (h) => h.hints("a", "c", { rules: "round" })],
    [/2\^64/, (h) => h.plan("41a", "41c", { rules: "linear" })],
    [/smaller one/, (h) => h.move("ca", 0, 2)],
    [/peg/, (h) => h.move("a", 0, 2 ** 32 + 1)],
    [/no state was found/, (h) => h.scramble("3c", 8)],
    [/distance: expected/, (h) => h.scramble("3c", -1)],
    [/seed: .* found "42"/, (h) => h.scramble("3c", 1, { seed: "42" })],
    [/k: .* 0 to 7, found 8/, (h) => h.plan("3a", "3c").stateAt(8)],
    [/k: .* found -1/, (h) => h.plan("3a", "3d", { rules: 4 }).stateAt(-1)],
    [/"prose"/, (h) => h.check("a", "c", "", { notation: "prose" })],
    [/\{to\}/, (h) => h.check("a", "c", "", { move: "{from}" })],
    [/find/, (h) => h.check("a", "c", "", { find: "first" })],
    [/by itself/, (h) => h.check("a", "c", "", { guess: true, move: "{from}{to}" })],
    [/memory: expected/, (h) => h.goal("a", { memory: 0.5 })],
];

test("refusals are exceptions", () => {
    for (const [message, call] of REFUSALS)
        assert.throws(() => call(hanoi),
                      (error) => error instanceof HanoiError && message.test(error.message));
    assert.throws(() => hanoi.move("ca", 0, 2), { status: "onto-smaller" });
    assert.throws(() => hanoi.plan("a", "c", { rule: "cyclic" }), TypeError);
    assert.throws(() => hanoi.plan("a", "d", 4), TypeError);
    assert.throws(() => hanoi.plan(null, "a"), TypeError);
    assert.throws(() => hanoi.check("a", "c", "", { moves: "" }), TypeError);
    assert.throws(() => hanoi.move("3a", "0", "2"), /source: expected the number of a peg/);
    assert.throws(() => hanoi.check("a", "c", "", { pegs: 3 }), /pegs: expected text, found 3/);
    assert.equal(hanoi.distance("3a", "3c", { rules: null }), 7n);
});

test("every fault of a goal's question rejects", async () => {
    const goal = hanoi.goal("3c");
    const { signal } = new AbortController();
    await assert.rejects(goal.distance("3a", signal), { name: "TypeError", message: /braces/ });
    await assert.rejects(goal.hint("3a", { signal: {} }), /expected an AbortSignal/);
    await assert.rejects(goal.plan("3a", { seed: 1 }), /the option seed/);
    await assert.rejects(goal.scramble(1.5), HanoiError);
    await assert.rejects(goal.hints("2a"), HanoiError);
    assert.equal(await goal.distance("3a", { signal }), 7n);
});

test("a question that waits its turn keeps its state", async () => {
    const goal = hanoi.goal("14d", { rules: 4 });
    const stacks = hanoi.stacks("14a", { rules: 4 });
    const asked = [goal.distance("abcdabcdabcdab"), goal.distance(stacks)];
    stacks[1].push(stacks[0].pop());
    assert.equal((await Promise.all(asked))[1], 113n);
});

test("a goal's questions take turns, and let timers run", async () => {
    for (const [init, end, rules] of [["b14a", "c14d", 4], ["b9a", "c9e", 5]]) {
        const goal = hanoi.goal(end, { rules });
        let ticks = 0;
        const timer = setInterval(() => ticks++, 1);
        const [distance, hints, plan, start] = await Promise.all(
            [goal.distance(init), goal.hints(init), goal.plan(init),
             goal.scramble(30, { seed: 1 })]);
        clearInterval(timer);
        assert.ok(ticks > 0);
        assert.deepEqual([distance, hints, triples(plan), start], [
            plan.length, hanoi.hints(init, end, { rules }),
            triples(hanoi.plan(init, end, { rules })),
            hanoi.scramble(end, 30, { rules, seed: 1 })]);
        goal.free();
    }
});

test("timers fire among quick questions too", async () => {
    const goal = hanoi.goal("8c");
    const signal = AbortSignal.timeout(20);
    await assert.rejects(async () => {
        for (let asked = 0; asked < 5e6; asked++)
            await goal.hint("8a", { signal });
    }, { name: "TimeoutError" });
    goal.free();
});

test("a search ends with its signal, its cap or its goal", async () => {
    const goal = hanoi.goal("20d", HARD);
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 30);
    await assert.rejects(goal.distance("20a", { signal: controller.signal }),
                         { name: "AbortError" });
    assert.equal(await goal.distance("c19d"), 1n);
    const running = goal.hints("20a");
    await assert.rejects(goal.distance("c19d", { signal: AbortSignal.timeout(1) }),
                         { name: "TimeoutError" });
    goal.free();
    await assert.rejects(running, /freed/);
    await assert.rejects(hanoi.goal("20d", { ...HARD, memory: 1e5 }).distance("20a"),
                         { status: "limit" });
});

test("nothing leaks", async (t) => {
    const instantiate = t.mock.method(WebAssembly, "instantiate");
    const own = await load(WASM);
    const { malloc, free } = (await instantiate.mock.calls[0].result).instance.exports;
    /* A large block comes after all that is in use. */
    const top = () => { const at = malloc(1e6); free(at); return at; };
    const before = top();
    for (let round = 0; round < 200; round++) {
        for (const [, call] of REFUSALS)
            assert.throws(() => call(own));
        own.plan("20a", "20c").at(5);
        own.check("abcd", "dcba", "a -> b", { rules: 4, guess: true });
        const goal = own.goal("6d", HARD);
        await goal.plan("6a");
        goal.free();
    }
    assert.equal(top(), before);
});
