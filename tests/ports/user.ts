// A user of hanoi.mjs in TypeScript. tests/ports/wasm checks its types, bundles it and runs it.
import { type Goal, type Hanoi, type Move, type Plan, load } from "../../examples/hanoi.mjs";

export async function play(wasm: Uint8Array): Promise<string> {
    const hanoi: Hanoi = await load(wasm);
    const goal: Goal = hanoi.goal("3d", { rules: 4, memory: null });
    const plan: Plan = await goal.plan([[3, 2, 1], [], [], []] as const, { signal: null });
    const legal: Move[] = hanoi.legalMoves(hanoi.randomState(0, { seed: null, rules: null }));
    hanoi.check("a", "c", new Uint8Array(), { pegs: [1, 2, 3] as const, find: null, move: null });
    const moves: Move[] = [...plan, ...legal];
    const hint: Move | null = await goal.hint(plan.stateAt(moves.length - 1));
    // @ts-expect-error A length is a BigInt, so the types are not just `any`.
    const length: number = plan.length;
    return `${length} moves, the last to peg ${hint?.target}`;
}
