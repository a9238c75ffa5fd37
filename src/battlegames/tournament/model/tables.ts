import * as c from '../../../core/codec/index.js';
import { provenanceCodec } from '../../../core/provenance.js';
import { boardCodec } from '../board.js';
import { MARKERS, prowess } from './names.js';

const score = c.integer(0, 100);
const squares = c.integer(0, 20);

const figuresFields = {
  /** §1 What each target marker adds in a joust. */
  markers: c.each(MARKERS, score),
  /** §4, §7 That of a new knight, and the highest that wins can bring. */
  prowess: c.object({ start: prowess, most: prowess }),
  /** §6, §8 The least total that strikes home. */
  needed: c.each(['joust', 'rider-on-rider', 'rider-on-foot', 'foot-on-rider'], score),
  /** §8 For a team-mate next to the defender. */
  teamBonus: score,
  /** §8 The squares of a manoeuvre on horseback, and of a move on foot. */
  moves: c.each(['mounted', 'on-foot'], squares),
  /** The turns of the melee without a fall after which the marshals order a bout. Without it they never do. */
  lull: c.optional(c.integer(1, 10_000)),
};

/** Every number in the rules of Tournament. */
export interface TournamentFigures extends c.Shape<typeof figuresFields> {}
export const figuresCodec: c.Codec<TournamentFigures> = c.object(figuresFields);

export const playerCount = c.refine(
  c.integer(),
  (count) => (count === 2 || count === 4 ? null : `the game is for 2 or 4 players, not ${count}.`),
  { enum: [2, 4] },
);

const rulesFields = {
  players: playerCount,
  board: boardCodec,
  figures: figuresCodec,
  turnLimit: c.integer(1),
  optionalRules: c.record(c.text, c.jsonObject),
  provenance: provenanceCodec,
};

/** What a game is played with, every default resolved. */
export interface TournamentRules extends c.Shape<typeof rulesFields> {}
export const rulesCodec: c.Codec<TournamentRules> = c.object(rulesFields);
