/*
 * A complete search that starts from an answer which is nearly right. It changes only what a fault
 * calls for, so its work follows the size of the disturbance and not that of the problem. From a dead
 * end it jumps back to the last change that is to blame, and it never makes the same mistake twice.
 */

/** Some switches of which at least one must change. Without any, it cannot be mended. */
export type Fault<Switch> = readonly Switch[];

/** A problem whose answer is a setting of switches. */
export interface Mendable<Switch> {
  isOn(which: Switch): boolean;
  flip(which: Switch): void;
  /** What is wrong with the present setting, with the most promising switch of each fault first. */
  faults(): Iterable<Fault<Switch>>;
}

/** Switches that cannot all be set as given. */
type Lesson<Switch> = readonly (readonly [Switch, boolean])[];

class Search<Switch> {
  /** The switches that were flipped, in order. One that failed and is back as it was has its blame. */
  private readonly trail: { readonly which: Switch; blame?: ReadonlySet<Switch> }[] = [];
  private readonly fixed = new Set<Switch>();
  private readonly lessons = new Map<Switch, Lesson<Switch>[]>();
  /** The lessons that the present setting may go against. */
  private readonly recalled = new Set<Lesson<Switch>>();

  constructor(private readonly problem: Mendable<Switch>) {}

  run(): boolean {
    for (let fault = this.tightestFault(); fault; fault = this.tightestFault()) {
      const which = fault.find((each) => !this.fixed.has(each));
      if (which !== undefined) {
        this.flip(which);
        this.fixed.add(which);
        this.trail.push({ which });
      } else if (!this.jumpBack(new Set(fault))) return false;
    }
    return true;
  }

  private flip(which: Switch): void {
    this.problem.flip(which);
    for (const lesson of this.lessons.get(which) ?? []) this.recalled.add(lesson);
  }

  private *faults(): Iterable<Fault<Switch>> {
    for (const lesson of this.recalled) {
      const applies = lesson.every(([which, isOn]) => this.problem.isOn(which) === isOn);
      if (applies) yield lesson.map(([which]) => which);
      else this.recalled.delete(lesson);
    }
    yield* this.problem.faults();
  }

  /** The fault with the fewest remedies left. */
  private tightestFault(): Fault<Switch> | null {
    let tightest: Fault<Switch> | null = null;
    let fewest = Infinity;
    for (const fault of this.faults()) {
      const remedies = fault.filter((which) => !this.fixed.has(which)).length;
      if (remedies === 0) return fault;
      if (remedies < fewest) [tightest, fewest] = [fault, remedies];
    }
    return tightest;
  }

  private learn(blame: ReadonlySet<Switch>): void {
    const lesson = [...blame].map((which) => [which, this.problem.isOn(which)] as const);
    for (const which of blame) {
      const known = this.lessons.get(which);
      if (known) known.push(lesson);
      else this.lessons.set(which, [lesson]);
    }
  }

  /** Goes back to the last flip that is to blame, and rules it out. It fails if there is none. */
  private jumpBack(blame: Set<Switch>): boolean {
    for (let last = this.trail.at(-1); last; last = this.trail.at(-1)) {
      const isToBlame = blame.has(last.which);
      if (isToBlame && !last.blame) {
        this.learn(blame);
        this.flip(last.which);
        last.blame = blame;
        return true;
      }
      if (!last.blame) this.flip(last.which);
      else if (isToBlame) for (const which of last.blame) blame.add(which);
      blame.delete(last.which);
      this.fixed.delete(last.which);
      this.trail.pop();
    }
    return false;
  }
}

/** Flips switches until no fault is left. If no setting will do, it says so, and all stay as they were. */
export function mend<Switch>(problem: Mendable<Switch>): boolean {
  return new Search(problem).run();
}
