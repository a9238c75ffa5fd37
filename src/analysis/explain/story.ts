import * as c from '../../core/codec/index.js';

const amount = c.number(0, Number.MAX_SAFE_INTEGER);
const whole = c.integer(0, Number.MAX_SAFE_INTEGER);
const signed = c.number(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The lead is judged this many times in a game, at equal steps from its start. */
export const LOOKS = 10;

/** To calibrate the judge, a game is judged in every turn, up to this many times. */
export const LONGEST_TRACE = 100;

/** What is mapped of each side. */
export const LAYERS = ['stands', 'fights', 'dies'] as const;
export type Layer = (typeof LAYERS)[number];

const unit = c.object({
  type: c.text,
  fielded: whole,
  lost: whole,
  /** Of all that were fielded. */
  cost: signed,
  costKilled: signed,
  kills: c.array(c.object({ seat: whole, type: c.text, count: amount })),
});

/** By the keys of `placeOf`. */
const heat = c.record(c.text, amount) as c.Codec<Readonly<Record<string, number>>>;

const side = c.object({
  units: c.array(unit),
  stands: heat,
  fights: heat,
  dies: heat,
  neverMoved: c.boolean,
});

const judged = {
  turn: signed,
  /** How well each seat stands, on the judge's scale. All are 0 once the game is over. */
  standings: c.array(c.number(-Number.MAX_VALUE, Number.MAX_VALUE)),
};

const look = c.object({
  ...judged,
  /** The pieces that each seat has lost so far. */
  losses: c.array(whole),
});

/** What one game adds to an explanation. A job's result holds it, so it is plain data. */
export const storyCodec = c.object({
  sides: c.array(side),
  /** The last is the end of the game. */
  looks: c.array(look, LOOKS + 1, LOOKS + 1),
  trace: c.array(c.object(judged), 0, LONGEST_TRACE),
  /** The longest run of turns in which nothing happened. */
  lull: c.object({ from: signed, turns: whole }),
  /** A hash of the terrain as play began. */
  terrain: c.text,
  marks: c.array(c.text),
});

export type Story = c.TypeOf<typeof storyCodec>;
export type SideStory = Story['sides'][number];
export type UnitStory = SideStory['units'][number];
export type Judgement = Story['trace'][number];
export type Look = Story['looks'][number];

/** Whether a story tells of so many players, and of no others. */
export function isStoryOf(players: number, { sides, looks, trace }: Story): boolean {
  const victims = sides.flatMap(({ units }) => units.flatMap(({ kills }) => kills));
  return (
    sides.length === players &&
    victims.every(({ seat }) => seat < players) &&
    looks.every(({ losses }) => losses.length === players) &&
    [...looks, ...trace].every(({ standings }) => standings.length === players)
  );
}
