// A user of hanoi.mjs in TypeScript. tests/ports/wasm checks its types, bundles it and runs it.
import { type Goal, type Hanoi, type Move, type Plan, load } from "../../examples/hanoi.mjs";

export async function play(wasm: BufferSource): Promise<string> {
    const hanoi: Hanoi = await load(wasm);
    const goal: Goal = hanoi.goal("3d", { rules: 4 });
    const plan: Plan = await goal.plan("3a");
    const moves: Move[] = [...plan];
    const hint: Move | null = await goal.hint(plan.stateAt(moves.length - 1));
    // @ts-expect-error A length is a BigInt, so the types are not just `any`.
    const length: number = plan.length;
    return `${length} moves, the last to peg ${hint?.target}`;
}
