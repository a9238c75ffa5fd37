/** What a feature can be of. The last three are a grid's planes for the pieces of one side. */
export const SPACE = { game: 0, cell: 1, piece: 2, own: 3, enemy: 4, neutral: 5 } as const;

/** One of `SPACE`. */
export type Space = (typeof SPACE)[keyof typeof SPACE];

/** The least power of two that is not below a value, or 1. */
export function scaleFor(largest: number): number {
  let scale = 1;
  while (scale < largest) scale *= 2;
  return scale;
}

/** FNV-1a, going on from the hash of the text before. */
function hashed(before: number, text: string): number {
  let hash = before;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/** A name in an observation, and the names below it. */
export interface Feature {
  /** Its own column in each space, or -1. */
  readonly columns: readonly number[];
  /** What its values are divided by. */
  readonly scale: number;
  /** Of its name. It chooses a shared column in a space where it has none of its own. */
  readonly hash: number;
  /** `name/key`. */
  member(key: string): Feature;
  /** `name=text`, or `undefined` if such texts are names of things, and no category. */
  value(text: string): Feature | undefined;
}

/** A feature that the survey did not meet. It is not kept, since there may be no end of them. */
class Unmet implements Feature {
  readonly columns = [];
  readonly scale = 1;

  constructor(readonly hash: number) {}

  member(key: string): Feature {
    return new Unmet(hashed(this.hash, `/${key}`));
  }

  value(text: string): Feature {
    return new Unmet(hashed(this.hash, `=${text}`));
  }
}

/** A feature that the survey met. The survey grows the tree, and then it is closed. */
export class Met implements Feature {
  /** Until the columns are given out, 0 marks a space that needs one. */
  readonly columns = [-1, -1, -1, -1, -1, -1];
  /** Until the tree is closed, the largest size so far. */
  scale = 1;
  readonly hash: number;
  private readonly members = new Map<string, Met>();
  private readonly values = new Map<string, Met>();
  private isOpen = true;
  private isCategory = true;

  constructor(readonly name: string) {
    this.hash = hashed(0x811c9dc5, name);
  }

  member(key: string): Feature {
    const known = this.members.get(key);
    if (known) return known;
    if (!this.isOpen) return new Unmet(hashed(this.hash, `/${key}`));
    const added = new Met(this.name ? `${this.name}/${key}` : key);
    this.members.set(key, added);
    return added;
  }

  value(text: string): Feature | undefined {
    const known = this.values.get(text);
    if (known || !this.isCategory) return known;
    if (!this.isOpen) return new Unmet(hashed(this.hash, `=${text}`));
    const added = new Met(`${this.name}=${text}`);
    this.values.set(text, added);
    return added;
  }

  /** Notes a value that a survey met. */
  note(space: Space, value: number): void {
    this.columns[space] = 0;
    this.scale = Math.max(this.scale, Math.abs(value));
  }

  /** Ends the survey, and lists the tree. Text with more than `mostValues` is no category. */
  close(mostValues: number): Met[] {
    this.isOpen = false;
    this.scale = scaleFor(this.scale);
    this.isCategory = this.values.size <= mostValues;
    if (!this.isCategory) this.values.clear();
    const below = [...this.members.values(), ...this.values.values()];
    return [this, ...below.flatMap((feature) => feature.close(mostValues))];
  }
}
