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

/** A name in an observation, and the names below it. A survey grows the tree, and then it is closed. */
export class Feature {
  /** Its column in each space, or -1. Until the columns are given out, 0 marks a space that needs one. */
  readonly columns = [-1, -1, -1, -1, -1, -1];
  /** The largest size that the survey saw, and once the tree is closed, what values are divided by. */
  scale = 1;
  private readonly members = new Map<string, Feature>();
  private readonly values = new Map<string, Feature>();
  private other: Feature | undefined;
  private isOpen = true;

  constructor(readonly name: string) {}

  /** `name/key`, unless the tree was closed without it. */
  member(key: string): Feature | undefined {
    const known = this.members.get(key);
    if (known || !this.isOpen) return known;
    const added = new Feature(this.name ? `${this.name}/${key}` : key);
    this.members.set(key, added);
    return added;
  }

  /** `name=text`, or `name=(other)` if the tree was closed without it. */
  value(text: string): Feature | undefined {
    const known = this.values.get(text);
    if (known || !this.isOpen) return known ?? this.other;
    const added = new Feature(`${this.name}=${text}`);
    this.values.set(text, added);
    return added;
  }

  /** Notes a value that a survey met. */
  note(space: Space, value: number): void {
    this.columns[space] = 0;
    this.scale = Math.max(this.scale, Math.abs(value));
  }

  /** Ends the survey, and lists the tree. Text with more than `mostValues` is no category, and is dropped. */
  close(mostValues: number): Feature[] {
    this.isOpen = false;
    this.scale = scaleFor(this.scale);
    if (this.values.size > mostValues) this.values.clear();
    const below = [...this.members.values(), ...this.values.values()];
    if (this.values.size > 0) below.push((this.other = this.otherValue()));
    return [this, ...below.flatMap((feature) => feature.close(mostValues))];
  }

  private otherValue(): Feature {
    const other = new Feature(`${this.name}=(other)`);
    for (const { columns } of this.values.values()) {
      for (const space of Object.values(SPACE)) if (columns[space] === 0) other.note(space, 1);
    }
    return other;
  }
}
