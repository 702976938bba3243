/**
 * libhanoi from JavaScript, in a browser or Node. Import this file, or copy it: it needs only
 * hanoi.wasm.
 *
 * A state is text, such as "cca" or "3a", or an array of stacks, bottom first: [[3], [], [2, 1]].
 * Rules are text, such as "cyclic", or a number of pegs. Disks count from 1, and pegs from 0.
 * An option that is null is not given.
 * On four or more pegs a question may search for minutes, so a page should ask it of a goal().
 *
 * @typedef {string | readonly ArrayLike<number>[]} State
 * @typedef {string | number | null | undefined} RulesText
 * @typedef {{rules?: RulesText}} Rules
 * @typedef {ArrayBuffer | ArrayBufferView} Bytes
 * @typedef {{seed?: number | bigint | null}} Seeded
 * @typedef {{disk: number, source: number, target: number}} Move
 *
 * @typedef {PlanMembers & Iterable<Move>} Plan Moves that are made only when asked for.
 * @typedef {object} PlanMembers
 * @property {bigint} length
 * @property {boolean} proven
 * @property {(index: number | bigint) => Move | undefined} at A negative index counts from the end.
 * @property {(k: number | bigint) => string} stateAt The state after k moves, from 0 to `length`.
 *
 * @typedef {object} CheckOptions
 * @property {string | number | null} [rules]
 * @property {string | null} [notation] Its name; "arrow" by default.
 * @property {string | null} [move] This and the next four replace that field of the notation.
 * @property {string | readonly (string | number)[] | null} [pegs]
 * @property {string | null} [before]
 * @property {string | null} [between]
 * @property {string | null} [after]
 * @property {"last" | "all" | null} [find] The moves may stand among other text.
 * @property {boolean | null} [guess] Guess the wording, from any `pegs`; judge the last answer.
 * @property {boolean | null} [strict]
 * @property {boolean | null} [distances] With false, nothing is searched.
 * @property {number | null} [seconds] Distances that are not found by then are null.
 *
 * @typedef {object} Verdict The keys of its JSON. A distance is a BigInt only from 2^53 on.
 * @property {"shortest" | "solved" | "unfinished" | "illegal" | "unreadable"} verdict
 * @property {number} moves
 * @property {string} state
 * @property {number | bigint | null} shortest
 * @property {number | bigint | null} remaining
 * @property {boolean} proven
 * @property {number | null} first_wasted
 * @property {string | null} fault
 * @property {number | null} line
 * @property {number | null} column
 * @property {number | null} found
 * @property {number | null} passed_over
 * @property {string} sentence
 * @property {"arrow" | "list"} [notation] This and the next two are the wording, if it was guessed.
 * @property {string} [move]
 * @property {string} [pegs]
 */

/** A refusal by the library. `status` is its name, such as "syntax" or "limit". */
export class HanoiError extends Error {
    /** @param {string} message */
    constructor(message, status = "argument") {
        super(message);
        this.name = "HanoiError";
        this.status = status;
    }
}

/**
 * @param {Bytes | URL | string} source The bytes of hanoi.wasm, or where they are.
 * @returns {Promise<Hanoi>}
 */
export async function load(source) {
    return new Hanoi(await instantiate(await bytesOf(source)));
}

/** What load() gives. */
export class Hanoi {
    #wasm;

    /** @param {Wasm} wasm */
    constructor(wasm) {
        this.#wasm = wasm;
    }

    /** A shortest way. @param {State} init @param {State} goal @param {Rules} options */
    plan(init, goal, options = {}) {
        return askOnce(this.#wasm, only(options, "rules").rules, goal, planFrom(init));
    }

    /** Its length. @param {State} init @param {State} goal @param {Rules} options */
    distance(init, goal, options = {}) {
        return askOnce(this.#wasm, only(options, "rules").rules, goal, distanceFrom(init));
    }

    /**
     * One move that starts a shortest way, or null at the goal.
     * @param {State} state @param {State} goal @param {Rules} options
     */
    hint(state, goal, options = {}) {
        return askOnce(this.#wasm, only(options, "rules").rules, goal, hintFrom(state));
    }

    /**
     * Every such move, in order. That may take a search for each legal move.
     * @param {State} state @param {State} goal @param {Rules} options
     */
    hints(state, goal, options = {}) {
        return askOnce(this.#wasm, only(options, "rules").rules, goal, hintsFrom(state));
    }

    /**
     * A state that is exactly `distance` moves from the goal. The same seed gives the same one.
     * @param {State} goal @param {number | bigint} distance
     * @param {Rules & Seeded} options
     */
    scramble(goal, distance, options = {}) {
        const { rules, seed = anySeed() } = only(options, "rules", "seed");
        return askOnce(this.#wasm, rules, goal, startAt(distance, seed));
    }

    /**
     * Any state of so many disks, each as likely as the next. The same seed gives the same one.
     * @param {number} disks @param {Rules & Seeded} options
     */
    randomState(disks, options = {}) {
        const { rules, seed = anySeed() } = only(options, "rules", "seed");
        const numbers = [Number(uint64(disks, "disks", MOST_DISKS)), uint64(seed, "seed")];
        return scoped(this.#wasm, rules, (scope) => {
            const made = scope.allocate(STATE_SIZE);
            scope.require(scope.c.hanoi_random_state(scope.rulesPointer(), ...numbers, made));
            return scope.letters(made);
        });
    }

    /** Every move that can be made, in order. @param {State} state @param {Rules} options */
    legalMoves(state, options = {}) {
        return scoped(this.#wasm, only(options, "rules").rules, (scope) => {
            const made = scope.state(state, "STATE");
            const moves = scope.allocate(MOVE_SIZE * MOST_MOVES);
            const count = scope.c.hanoi_state_legal_moves(made, moves, MOST_MOVES);
            return movesIn(scope.bytes(moves, MOVE_SIZE * count));
        });
    }

    /**
     * The state after a player's move. An illegal one is refused.
     * @param {State} state @param {number} source @param {number} target @param {Rules} options
     */
    move(state, source, target, options = {}) {
        const { rules } = only(options, "rules");
        const pegs = [pegOf(source, "source"), pegOf(target, "target")];
        return scoped(this.#wasm, rules, (scope) => {
            const made = scope.state(state, "STATE");
            scope.require(scope.c.hanoi_state_move(made, ...pegs, 0));
            return scope.letters(made);
        });
    }

    /** The disks on each peg, bottom first. @param {State} state @param {Rules} options */
    stacks(state, options = {}) {
        const { rules } = only(options, "rules");
        return scoped(this.#wasm, rules, (scope) => /** @type {number[][]} */ (JSON.parse(
            scope.format(scope.c.hanoi_state_format, scope.state(state, "STATE"), FORM_STACKS))));
    }

    /** The peg of each disk, smallest first: "cca". @param {State} state @param {Rules} options */
    letters(state, options = {}) {
        const { rules } = only(options, "rules");
        return scoped(this.#wasm, rules, (scope) => scope.letters(scope.state(state, "STATE")));
    }

    /**
     * Judges an answer.
     * @param {State} init @param {State} goal @param {string | Uint8Array} text
     * @param {CheckOptions} options
     */
    check(init, goal, text, options = {}) {
        const given = only(options, ...CHECK_OPTIONS);
        return scoped(this.#wasm, given.rules, (scope) => judge(scope, init, goal, text, given));
    }

    /**
     * A goal that keeps what it learns, and whose questions can be awaited.
     * @param {State} state
     * @param {Rules & {memory?: number | bigint | null}} options `memory` is a cap in bytes.
     */
    goal(state, options = {}) {
        const { rules, memory } = only(options, "rules", "memory");
        return new Goal(this.#wasm, state, rules, memory);
    }
}

/**
 * What Hanoi's goal() gives. Its questions are those of the same names above. They search in
 * slices, so the page keeps drawing, and every fault rejects. One that is aborted goes on from
 * there if it is the next to search; a scramble needs the same seed for that.
 * @typedef {{signal?: AbortSignal | null}} Abortable
 */
export class Goal {
    static #unfreed = new FinalizationRegistry((/** @type {Scope} */ scope) => scope.free());
    #scope;
    #guide;
    /** @type {Set<Waiting>} In turn, since only the last question that was stopped can go on. */
    #waiting = new Set();
    #isWorking = false;

    /**
     * @param {Wasm} wasm @param {State} state @param {RulesText} rules
     * @param {number | bigint} [cap]
     */
    constructor(wasm, state, rules, cap) {
        this.#scope = new Scope(wasm, rules);
        try {
            this.#guide = this.#scope.goal(state);
            if (cap !== undefined)
                wasm.c.hanoi_goal_set_memory(this.#guide.pointer, uint64(cap, "memory"));
        } catch (error) {
            this.#scope.free();
            throw error;
        }
        Goal.#unfreed.register(this, this.#scope);
    }

    /** @param {State} init @param {Abortable} options */
    async plan(init, options = {}) {
        return this.#ask(planFrom(init), only(options, "signal").signal);
    }

    /** @param {State} init @param {Abortable} options */
    async distance(init, options = {}) {
        return this.#ask(distanceFrom(init), only(options, "signal").signal);
    }

    /** @param {State} state @param {Abortable} options */
    async hint(state, options = {}) {
        return this.#ask(hintFrom(state), only(options, "signal").signal);
    }

    /** @param {State} state @param {Abortable} options */
    async hints(state, options = {}) {
        return this.#ask(hintsFrom(state), only(options, "signal").signal);
    }

    /** @param {number | bigint} distance @param {Abortable & Seeded} options */
    async scramble(distance, options = {}) {
        const { signal, seed = anySeed() } = only(options, "signal", "seed");
        return this.#ask(startAt(distance, seed), signal);
    }

    /**
     * Frees its memory for other questions now, without waiting for the garbage collector. The page
     * does not get it back: a WebAssembly memory never shrinks, and goes only with its Hanoi.
     */
    free() {
        this.#scope.free();
    }

    /**
     * @template T @param {Question<T>} question @param {AbortSignal} [signal]
     * @returns {Promise<T>}
     */
    #ask(question, signal) {
        if (signal !== undefined && typeof signal.throwIfAborted !== "function")
            throw new TypeError(`signal: expected an AbortSignal, found ${shown(signal)}`);
        this.#mayGoOn(signal);
        const scope = new Scope(this.#scope.wasm, this.#scope.rules);
        return new Promise((resolve, reject) => {
            /* This copies the arguments, before the caller can change them. */
            const calls = question(scope, this.#guide);
            this.#waiting.add({ ...calls, scope, signal, resolve, reject });
            if (!this.#isWorking)
                this.#work();
        }).finally(() => scope.free());
    }

    /** @param {AbortSignal} [signal] */
    #mayGoOn(signal) {
        signal?.throwIfAborted();
        if (this.#scope.isFreed)
            throw new HanoiError("the goal has been freed");
    }

    /**
     * Answers the questions in turn. All goals share one slice of time, which one long search may
     * use up, or many quick questions. Then the page has its turn, and may abort any of them.
     */
    async #work() {
        const { wasm } = this.#scope;
        this.#isWorking = true;
        for (const first of this.#waiting)
            while (this.#waiting.has(first)) {
                if (performance.now() >= wasm.endOfSlice) {
                    await nextTask();
                    wasm.endOfSlice = performance.now() + SLICE_MS;
                    this.#waiting.forEach((waiting) => this.#advance(waiting, false));
                }
                this.#advance(first, this.#waiting.has(first));
            }
        this.#isWorking = false;
    }

    /** Settles a question if it has ended. @param {Waiting} waiting @param {boolean} hasTurn */
    #advance(waiting, hasTurn) {
        const { scope, signal, ask, read } = waiting;
        try {
            this.#mayGoOn(signal);
            scope.wasm.deadline = scope.wasm.endOfSlice;
            const status = hasTurn ? ask() : STOP;
            if (status === STOP)
                return;
            scope.require(status);
            waiting.resolve(read());
        } catch (error) {
            waiting.reject(error);
        }
        this.#waiting.delete(waiting);
    }
}

/**
 * @typedef {object} Waiting A question that has not been settled.
 * @property {Scope} scope
 * @property {AbortSignal | undefined} signal
 * @property {() => number} ask
 * @property {() => any} read
 * @property {(answer: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** Lets the page draw. A message does that without the 4 ms that a browser adds to a timer. */
function nextTask() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    return new Promise((resolve) => { port1.onmessage = resolve; }).finally(() => port1.close());
}

/**
 * The questions. Each sets up its arguments in a scope, and gives a call that may be stopped and
 * made again, and a way to read its result.
 * @typedef {{pointer: number, end: number}} Guide A hanoi_goal, and its state.
 */
/**
 * @template T
 * @typedef {(scope: Scope, guide: Guide) => {ask: () => number, read: () => T}} Question
 */

/** @template T @param {Wasm} wasm @param {RulesText} rules @param {State} goal
 * @param {Question<T>} question */
function askOnce(wasm, rules, goal, question) {
    return scoped(wasm, rules, (scope) => {
        const { ask, read } = question(scope, scope.goal(goal));
        wasm.deadline = Infinity;
        scope.require(ask());
        return read();
    });
}

/** @param {State} init @returns {Question<bigint>} */
const distanceFrom = (init) => (scope, guide) => {
    const [first, moves] = [scope.start(init, guide), scope.allocate(8)];
    return { ask: () => scope.c.hanoi_goal_distance(guide.pointer, first, moves),
             read: () => scope.views().view.getBigUint64(moves, true) };
};

/** @template T @param {State} state @param {number} room @param {(moves: Move[]) => T} pick
 * @returns {Question<T>} */
const bestMoves = (state, room, pick) => (scope, guide) => {
    const first = scope.start(state, guide);
    const [moves, count] = [scope.allocate(MOVE_SIZE * room), scope.allocate(4)];
    return { ask: () => scope.c.hanoi_goal_hints(guide.pointer, first, moves, room, count),
             read: () => pick(movesIn(scope.bytes(moves, MOVE_SIZE * scope.word(count)))) };
};

/** @param {State} state */
const hintFrom = (state) => bestMoves(state, 1, (moves) => moves.length > 0 ? moves[0] : null);

/** @param {State} state */
const hintsFrom = (state) => bestMoves(
    state, MOST_MOVES, (moves) => moves.sort((a, b) => a.disk - b.disk || a.target - b.target));

/** @param {number | bigint} distance @param {number | bigint} seed @returns {Question<string>} */
const startAt = (distance, seed) => (scope, guide) => {
    const numbers = [uint64(distance, "distance"), uint64(seed, "seed")];
    const start = scope.allocate(STATE_SIZE);
    return { ask: () => scope.c.hanoi_goal_random_start(guide.pointer, ...numbers, start),
             read: () => scope.letters(start) };
};

/** @param {State} init @returns {Question<Plan>} */
const planFrom = (init) => (scope, guide) => {
    const [first, made] = [scope.start(init, guide), scope.result(scope.c.hanoi_plan_free)];
    return { ask: () => scope.c.hanoi_goal_plan(guide.pointer, first, made),
             read: () => lazyPlan(scope, scope.word(made), [first, guide.end]) };
};

/**
 * A plan holds no memory of the library's, so nobody has to free it. On three pegs it may be huge,
 * but costs next to nothing to make, so each read makes it again. On more it is short, and copied.
 * @param {Scope} scope @param {number} plan @param {number[]} ends @returns {Plan}
 */
function lazyPlan(scope, plan, ends) {
    const { wasm, rules, c } = scope;
    const length = BigInt.asUintN(64, c.hanoi_plan_length(plan));
    const letters = ends.map((end) => scope.letters(end));
    const isShort = c.hanoi_rules_pegs(scope.rulesPointer()) > 3;
    const copy = isShort && scope.moves(plan, 0n, Number(length));

    /** @template T @param {(again: Scope, plan: number) => T} use */
    const remade = (use) => scoped(wasm, rules, (again) => {
        const made = again.result(c.hanoi_plan_free);
        again.require(c.hanoi_plan_new(...letters.map((end) => again.state(end, "")), made));
        return use(again, again.word(made));
    });

    /** @param {bigint} first @param {number} count */
    const read = (first, count) => movesIn(copy
        ? copy.subarray(MOVE_SIZE * Number(first), MOVE_SIZE * (Number(first) + count))
        : remade((again, same) => again.moves(same, first, count)));

    /** @param {bigint} k */
    const stateAfter = (k) => {
        if (copy) {
            const pegs = [...letters[0]];
            for (const { disk, target } of read(0n, Number(k)))
                pegs[disk - 1] = LETTERS[target];
            return pegs.join("");
        }
        return remade((again, same) => {
            const state = again.allocate(STATE_SIZE);
            again.require(c.hanoi_plan_state_at(same, k, state));
            return again.letters(state);
        });
    };
    return {
        length,
        proven: Boolean(c.hanoi_plan_is_proven(plan)),
        /** @param {number | bigint} index */
        at(index) {
            /* As for an array, a fraction is dropped, and NaN is 0. */
            const whole = typeof index === "bigint" ? index : Math.trunc(index) || 0;
            if (whole === Infinity || whole === -Infinity)
                return undefined;
            const wanted = BigInt(whole) + (whole < 0 ? length : 0n);
            return wanted >= 0 && wanted < length ? read(wanted, 1)[0] : undefined;
        },
        stateAt: (k) => stateAfter(uint64(k, "k", length)),
        *[Symbol.iterator]() {
            for (let first = 0n; first < length; first += 4096n)
                yield* read(first, 4096);
        },
    };
}

/** @param {Uint8Array} bytes Of hanoi_move structs, whose 16-bit disk is below 256. */
function movesIn(bytes) {
    const moves = [];
    for (let at = 0; at < bytes.length; at += MOVE_SIZE)
        moves.push({ disk: bytes[at], source: bytes[at + 2], target: bytes[at + 3] });
    return moves;
}

/**
 * @param {Scope} scope @param {State} init @param {State} goal @param {string | Uint8Array} text
 * @param {Given<CheckOptions>} options
 * @returns {Verdict}
 */
function judge(scope, init, goal, text, options) {
    const { c } = scope;
    const { notation = "arrow", guess, strict, distances = true, seconds = Infinity } = options;
    const find = FIND.get(options.find);
    if (typeof text !== "string" && !(text instanceof Uint8Array))
        throw new TypeError(`expected the answer as text, found ${shown(text)}`);
    if (find === undefined || !(seconds >= 0))
        throw new HanoiError('expected "last" or "all" for find, and 0 or more seconds');

    const bytes = typeof text === "string" ? ENCODER.encode(text) : text;
    const [data, wording] = [scope.copy(bytes), scope.notation(notation, options)];
    const guide = scope.goal(goal);
    const [first, error] = [scope.start(init, guide), scope.error()];
    const flags = find | (strict ? STRICT : 0) | (distances ? 0 : NO_DISTANCES);
    const use = guess ? USE_GUESS : USE_CHECK;
    scope.require(c.hanoi_notation_check_for_puzzle(wording, use, flags, first, error), "", error);

    const [checker, verdict] = [scope.result(c.hanoi_checker_free), scope.allocate(VERDICT_SIZE)];
    scope.wasm.deadline = performance.now() + 1000 * seconds;
    scope.require(c.hanoi_checker_new_for_goal(first, guide.pointer, wording, flags, checker));
    const pegs = options.pegs === undefined ? 0 : scope.word(wording + 4);
    const guessed = guess ? c.hanoi_checker_guess(scope.word(checker), data, bytes.length, pegs,
                                                  wording) : SYNTAX;
    if (guessed !== SYNTAX) // for which the verdict has the words
        scope.require(guessed);
    c.hanoi_checker_feed(scope.word(checker), data, bytes.length);
    scope.require(c.hanoi_checker_finish(scope.word(checker), verdict));

    /* JSON.parse() would round a large distance, so the digits go through it as a string. */
    const json = scope.format(c.hanoi_verdict_format, verdict).replace(/\d{16,}/g, '"$&"');
    const keys = JSON.parse(json, (_, value) => !/^\d{16,}$/.test(value) ? value
        : Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value));
    const [move, labels, before] = [0, 4, 8].map((field) => scope.word(wording + field));
    return { ...keys, sentence: scope.format(c.hanoi_verdict_describe, verdict),
             ...(guessed === OK && { move: scope.string(move).trimEnd(), pegs: scope.string(labels),
                                     notation: before ? "list" : "arrow" }) };
}

// The rest mirrors the C headers, where a pointer is an index of four bytes into the memory.

const [OK, STOP, SYNTAX] = [0, 1, 40];
const [STRICT, NO_DISTANCES, USE_CHECK, USE_GUESS] = [1, 16, 3, 4];
const FORM_STACKS = 1;
const [MOVE_SIZE, STATE_SIZE, ERROR_SIZE] = [4, 72, 256];
const [DISKS_AT, PEGS_AT, CAUSE_AT] = [4, 8, 16];
const [TEXT_SIZE, VERDICT_SIZE] = [1024, 1024]; // more than any of them takes
const [MOST_DISKS, MOST_MOVES, NO_PEG] = [64n, 26 * 25 / 2, 255];
const [ENCODER, DECODER] = [new TextEncoder(), new TextDecoder()];
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const SLICE_MS = 8; // half a frame
const FIND = new Map([[undefined, 0], ["last", 2], ["all", 4]]);
const FIELDS = /** @type {const} */ (["move", "pegs", "before", "between", "after"]);
const CHECK_OPTIONS =
    [...FIELDS, "rules", "notation", "find", "guess", "strict", "distances", "seconds"];

/** A puzzle is no secret, and Node 18 has no global `crypto`. */
const anySeed = () => Math.floor(Math.random() * 2 ** 53);

/** JSON would write a typed array as an object. @param {string} _ @param {any} part */
const asJson = (_, part) => ArrayBuffer.isView(part) ? Array.from(/** @type {any} */ (part), Number)
    : part;

/** A value for a message, where "42" must not look like 42. @param {unknown} value */
const shown = (value) => typeof value === "string" ? JSON.stringify(value) : String(value);

/** @template T @typedef {{[K in keyof T]: Exclude<T[K], null>}} Given */

/**
 * The options that are given. A misspelt one must not pass for a default, and nor must a signal
 * without its braces, which has no keys.
 * @template {object} T @param {T} options @param {string[]} names @returns {Given<T>}
 */
function only(options, ...names) {
    /** @param {string} found */
    const refusal = (found) => new TypeError(
        `expected options in braces, such as { ${names.join(", ")} }, found ${found}`);
    if (Object.prototype.toString.call(options) !== "[object Object]")
        throw refusal(shown(options));
    for (const key of Object.keys(options))
        if (!names.includes(key))
            throw refusal(`the option ${key}`);
    /** @type {Record<string, unknown>} */
    const given = {};
    for (const name of names)
        given[name] = Reflect.get(options, name) ?? undefined;
    return /** @type {Given<T>} */ (given);
}

/** @param {number | bigint} value @param {string} name */
function uint64(value, name, most = 2n ** 64n - 1n) {
    if (!(typeof value === "bigint" || Number.isInteger(value)) || value < 0 || value > most)
        throw new HanoiError(
            `${name}: expected a whole number from 0 to ${most}, found ${shown(value)}`);
    return BigInt(value);
}

/** A number that C cannot hold becomes NO_PEG. @param {number} peg @param {string} name */
function pegOf(peg, name) {
    if (typeof peg !== "number")
        throw new TypeError(`${name}: expected the number of a peg, found ${shown(peg)}`);
    return peg === (peg & 0xff) ? peg : NO_PEG;
}

/** @template T @param {Wasm} wasm @param {RulesText} rules @param {(scope: Scope) => T} work */
function scoped(wasm, rules, work) {
    const scope = new Scope(wasm, rules);
    try {
        return work(scope);
    } finally {
        scope.free();
    }
}

/** Puts values into the library's memory, under one set of rules, and frees them all together. */
class Scope {
    /** @type {number[]} */
    #blocks = [];
    /** @type {[(object: number) => void, number][]} How to free each, and where its pointer is. */
    #objects = [];
    /** @type {number | undefined} */
    #rules;
    isFreed = false;

    /** @param {Wasm} wasm @param {RulesText} rules */
    constructor(wasm, rules = "classic") {
        this.wasm = wasm;
        this.c = wasm.c;
        this.rules = rules;
    }

    free() {
        if (this.isFreed)
            return;
        this.isFreed = true;
        for (const [free, at] of this.#objects.reverse())
            free(this.word(at));
        for (const at of this.#blocks)
            this.c.free(at);
    }

    /** Views die when the memory grows, so none may be kept across a call. */
    views() {
        if (this.wasm.bytes.length === 0)
            Object.assign(this.wasm, viewsOf(this.wasm.memory));
        return this.wasm;
    }

    /** @param {number} at @param {number} size */
    bytes(at, size) {
        return this.views().bytes.subarray(at, at + size);
    }

    /** @param {number} at */
    word(at) {
        return this.views().view.getUint32(at >>> 0, true);
    }

    /** @param {number} at */
    string(at) {
        const { bytes } = this.views();
        return DECODER.decode(bytes.subarray(at >>> 0, bytes.indexOf(0, at >>> 0)));
    }

    /** @param {number} status @param {number} error A hanoi_error, or 0. */
    require(status, subject = "", error = 0) {
        if (status === OK)
            return;
        const cause = error && this.string(error + CAUSE_AT);
        throw new HanoiError(subject + (cause || this.string(this.c.hanoi_status_message(status))),
                             this.string(this.c.hanoi_status_name(status)));
    }

    /** @param {number} size */
    allocate(size) {
        const at = size < 2 ** 31 ? this.c.malloc(size) >>> 0 : 0;
        if (!at)
            throw new HanoiError("there is not enough memory", "memory");
        this.#blocks.push(at);
        return at;
    }

    /** The place for a pointer to a new object. @param {(object: number) => void} free */
    result(free) {
        const at = this.allocate(4);
        this.views().view.setUint32(at, 0);
        this.#objects.push([free, at]);
        return at;
    }

    /** A hanoi_error with no cause yet. */
    error() {
        const at = this.allocate(ERROR_SIZE);
        this.views().bytes[at + CAUSE_AT] = 0;
        return at;
    }

    /** With a NUL after them. @param {Uint8Array} bytes */
    copy(bytes) {
        const at = this.allocate(bytes.length + 1);
        this.views().bytes.set(bytes, at);
        this.views().bytes[at + bytes.length] = 0;
        return at;
    }

    /** @param {string} text */
    text(text) {
        if (text.includes("\0")) // C would take it for the end
            throw new HanoiError("expected text with no NUL", "syntax");
        const most = 3 * text.length; // bytes of UTF-8
        const at = this.allocate(most + 1);
        this.views().bytes[at + ENCODER.encodeInto(text, this.bytes(at, most)).written] = 0;
        return at;
    }

    /**
     * Calls a function that ends with a buffer and its size.
     * @param {Function} write @param {number[]} subject
     */
    format(write, ...subject) {
        const buffer = this.allocate(TEXT_SIZE);
        write(...subject, buffer, TEXT_SIZE);
        return this.string(buffer);
    }

    /** To C, the classic rules are NULL. */
    rulesPointer() {
        if (this.#rules === undefined && this.rules !== "classic") {
            const made = this.result(this.c.hanoi_rules_free);
            this.require(this.c.hanoi_rules_parse(this.text(`${this.rules}`), made),
                         `rules "${this.rules}": `);
            this.#rules = this.word(made);
        }
        return this.#rules ?? 0;
    }

    /** @param {State} state @param {string} name */
    state(state, name) {
        if (typeof state !== "string" && !Array.isArray(state))
            throw new TypeError(
                `${name}: expected text or an array of stacks, found ${shown(state)}`);
        const text = this.text(typeof state === "string" ? state : JSON.stringify(state, asJson));
        const [made, error] = [this.allocate(STATE_SIZE), this.error()];
        this.require(this.c.hanoi_state_parse(text, this.rulesPointer(), made, error),
                     `${name}: `, error);
        return made;
    }

    /** @param {number} state */
    letters(state) {
        const { bytes } = this.views();
        let letters = "";
        for (let i = 0, disks = this.word(state + DISKS_AT); i < disks; i++)
            letters += LETTERS[bytes[state + PEGS_AT + i]];
        return letters;
    }

    /** A goal whose searches stop at the deadline. @param {State} state @returns {Guide} */
    goal(state) {
        const [end, made] = [this.state(state, "GOAL"), this.result(this.c.hanoi_goal_free)];
        this.require(this.c.hanoi_goal_new(end, made));
        this.c.hanoi_goal_set_progress(this.word(made), this.wasm.watch, 0);
        return { pointer: this.word(made), end };
    }

    /** A state that matches a goal's. @param {State} state @param {Guide} guide */
    start(state, guide) {
        const first = this.state(state, "INIT");
        const [found, expected] = [this.word(first + DISKS_AT), this.word(guide.end + DISKS_AT)];
        if (found !== expected)
            throw new HanoiError(`expected ${expected} disks in INIT, as in GOAL, found ${found}`);
        return first;
    }

    /** A copy of some moves. @param {number} plan @param {bigint} first @param {number} count */
    moves(plan, first, count) {
        const moves = this.allocate(MOVE_SIZE * count + 1);
        const found = this.c.hanoi_plan_read(plan, first, moves, count);
        return this.bytes(moves, MOVE_SIZE * found).slice();
    }

    /** @param {string} name @param {Given<CheckOptions>} fields */
    notation(name, fields) {
        const named = this.c.hanoi_notation_named(this.text(`${name}`));
        if (!named)
            throw new HanoiError(`expected the name of a notation, found "${name}"`, "notation");
        const texts = FIELDS.map((key, i) => {
            const [given, own] = [fields[key], this.word(named + 4 * i)];
            if (given !== undefined && typeof given !== "string" && !Array.isArray(given))
                throw new TypeError(`${key}: expected text, found ${shown(given)}`);
            const text = typeof given === "object" ? given.join(" ") : given;
            return text ?? (own ? this.string(own) : "");
        });
        if (!texts[FIELDS.indexOf("between")] && !texts[0].endsWith("\n"))
            texts[0] += "\n";
        const pointers = Uint32Array.from(texts, (text) => this.text(text));
        return this.copy(new Uint8Array(pointers.buffer));
    }
}

/**
 * @typedef {object} Wasm
 * @property {Record<string, (...values: any[]) => any>} c The library's functions.
 * @property {WebAssembly.Memory} memory
 * @property {number} watch A hanoi_progress_fn, which stops a search at the deadline.
 * @property {number} deadline
 * @property {number} endOfSlice When awaited questions must next let the page have its turn.
 * @property {Uint8Array} bytes All of the memory, unless that has grown since.
 * @property {DataView} view Likewise.
 */

/**
 * A C function pointer is an index into a table, which takes only functions of WebAssembly. This
 * module makes one of ours into that: it imports a hanoi_progress_fn "f", and exports it again.
 */
const WRAPPER = new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0,              // "\0asm", version 1
    1, 8, 1, 96, 3, 126, 126, 127, 1, 127,    // type 0 takes i64, i64, i32 and gives i32
    2, 7, 1, 1, 102, 1, 102, 0, 0,            // import "f" of "f", of type 0
    7, 5, 1, 1, 102, 0, 0,                    // export it as "f"
]);

/** @param {WebAssembly.Memory} memory */
const viewsOf = ({ buffer }) => ({ bytes: new Uint8Array(buffer), view: new DataView(buffer) });

/** @param {BufferSource} bytes @returns {Promise<Wasm>} */
async function instantiate(bytes) {
    const noFiles = new Proxy({}, { get: () => () => 8 }); // every system call says EBADF
    const imports = { wasi_snapshot_preview1: noFiles };
    const { exports } = (await WebAssembly.instantiate(bytes, imports)).instance;
    const table = exports.__indirect_function_table;
    const tooOld = new Error("expected the hanoi.wasm of libhanoi 1.5 or later");
    if (!exports.hanoi_version || !(table instanceof WebAssembly.Table))
        throw tooOld;
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    const wasm = { c: /** @type {Wasm["c"]} */ (exports), memory, watch: table.grow(1),
                   deadline: Infinity, endOfSlice: 0, ...viewsOf(memory) };
    const f = () => performance.now() < wasm.deadline ? OK : STOP;
    const wrapper = await WebAssembly.instantiate(WRAPPER, { f: { f } });
    table.set(wasm.watch, wrapper.instance.exports.f);
    wasm.c._initialize();
    if (Number(new Scope(wasm, undefined).string(wasm.c.hanoi_version()).split(".")[1]) < 5)
        throw tooOld;
    return wasm;
}

/** @param {Bytes | URL | string} source */
async function bytesOf(source) {
    if (typeof source !== "string" && !(source instanceof URL))
        return /** @type {BufferSource} */ (source);
    const isNode = Reflect.get(globalThis, "process")?.versions?.node;
    if (isNode && !/^(https?|data|blob):/.test(`${source}`)) {
        /* Node's fetch() reads no files. The variable and the comments hide this from bundlers. */
        const name = "node:fs/promises";
        const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
        const path = `${source}`.startsWith("file:") ? new URL(source) : source;
        return new Uint8Array(await readFile(path));
    }
    const response = await fetch(source);
    if (!response.ok)
        throw new Error(`${source} could not be fetched: status ${response.status}`);
    return response.arrayBuffer();
}
