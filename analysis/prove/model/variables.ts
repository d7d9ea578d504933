import type { Opponent } from "../../../ir/cast.ts";
import type { Member, OpponentState, State } from "../../../runtime/game/state.ts";
import { memo } from "../memo.ts";
import type { Range, Variable } from "../symbolic/expression.ts";

/** A real game, with the hero and the opponent of each kind that are in focus. */
export interface Viewpoint {
  state: State;
  hero: Member;
  /** Null if it is not known who is in focus. The focus is undefined until one has appeared. */
  opponents: (kind: Opponent) => { focus: OpponentState | undefined; rest: OpponentState[] } | null;
}

export interface Declaration {
  bounds: Range;
  /** The highest value to store, if that is less than the upper bound. */
  cap?: number;
  /** The lowest, if the lower bound is below 0. By default it is as far below 0 as `cap` is above. */
  floor?: number;
  rank: number;
  /** The flag, counter, card or other thing that it belongs to. `Variables` fills this in. */
  owner?: unknown;
  /** It comes right after this one in the order of variables, since their sum has to be kept. */
  follows?: Variable;
  /** Its value in a real game. With none, or with undefined, any value is taken to fit. */
  observe?: (viewpoint: Viewpoint) => number | undefined;
  /** It is only a bound on what `observe` gives. */
  is?: "lower bound" | "upper bound";
}

/** What many steps depend on comes first. The story's variables follow, by where they are first set. */
export const RANK = { table: -5, temporary: -4, party: -3, combat: -2, opponents: -1 };

export const BIT: Range = [0, 1];

export class Variables {
  readonly declarations = new Map<Variable, Declaration>();
  private readonly byName = new Map<string, Map<unknown, Variable>>();

  /** The variable with a name that belongs to something. It is declared at its first use. */
  of(name: string, owner: unknown, declare: () => Declaration): Variable {
    const owners = memo(this.byName, name, () => new Map<unknown, Variable>());
    return memo(owners, owner, () => {
      const declaration = declare();
      const { cap = Infinity, floor: lowest = -cap, rank } = declaration;
      const [least, most] = declaration.bounds;
      const isStored = least < most && cap > 0;
      // A top of 0 would hide it.
      const bounds: Range = [least, isStored ? Math.max(1, most) : most];
      const top = isStored ? Math.min(bounds[1], cap) : 0;
      const floor = isStored ? Math.min(0, Math.max(least, lowest)) : 0;
      const variable: Variable = { kind: "variable", name, bounds, top, floor, rank };
      this.declarations.set(variable, { ...declaration, owner });
      return variable;
    });
  }

  /** In the order in which those of one rank are to be encoded. */
  get all(): Variable[] {
    const followers = Map.groupBy(
      this.declarations.keys(),
      (variable) => this.declarations.get(variable)?.follows,
    );
    return (followers.get(undefined) ?? []).flatMap((one) => [one, ...(followers.get(one) ?? [])]);
  }

  single(name: string, declaration: Declaration): Variable {
    return this.of(name, null, () => declaration);
  }
}
