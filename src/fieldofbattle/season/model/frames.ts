import * as c from '../../../core/codec/index.js';
import { dieSize } from '../../../core/dice/ladder.js';
import { ids, player, PLAYERS } from '../../model/names.js';
import { campaignCard, unitFate } from './names.js';

const players = c.array(player, 0, 2);

/** §11.3 Whether each side buys an Up 1 for its Leadership Die. It is `null` until that side says. */
const bidding = { player, bought: c.each(PLAYERS, c.nullable(c.boolean)) };

/** A card that is being tried for, with the area that a Move card is to lead to. */
const trial = { card: campaignCard, to: c.nullable(c.text) };

/** The fields of each kind of frame. */
export const campaignFrameVariants = {
  /** §11.31, §11.32 The playing cards that are left for Victory Points, and for densities. */
  survey: { values: c.array(c.integer()), densities: c.array(c.integer()) },
  /** §11.21 Leaders and units that have no die are rated. */
  rosters: {},
  /** §11.22 The sides that have yet to roll for the year. */
  'national-morale': { players },
  /** §11.4 Between seasons. */
  season: {},
  'order-roll': bidding,
  'draw-order': { player },
  /** `afterWeather` is whether the last card was Weather. */
  'campaign-cards': { player, afterWeather: c.boolean },
  'held-battle': { player },
  attempt: { player, card: campaignCard },
  'card-bid': { ...bidding, ...trial },
  /** `player` opposes the other side's Leadership Die, which is `die` after all shifts. */
  opposition: { player, ...trial, die: dieSize },
  'battle-card': { player },
  /** The units and officers that have been reassigned. */
  plan: { player, moved: ids },

  /** §11.6 Battle has been forced, and the commanders are about to roll. */
  engagement: {},
  'set-up-roll': bidding,
  'off-board': { players },
  'operational-initiative': {},
  battlefield: {},
  orientation: {},
  'terrain-classes': { features: ids },
  /** What the defender has left of each choice. Taking one gives up the others. */
  'terrain-works': {
    player,
    earthworks: c.integer(),
    removals: c.integer(),
    definitions: c.integer(),
    defined: ids,
  },
  strength: {},
  'squares-roll': bidding,
  'squares-order': { player },
  squares: { player },
  'deployment-order': { player },
  entries: {},
  'take-field': {},
  /** A game of Field of Battle is going on. */
  battle: {},
  /** The battle is being fought on a real table. */
  report: {},

  'commander-fate': { ...bidding, shift: c.integer(-10, 0) },
  /** §11.9 The winner shares out its points among the units that remain on the field. */
  discretion: { player, points: c.integer() },
  /** §11.8 The units and leaders that have yet to roll, with any points that bear on them. */
  checks: {
    queue: c.array(c.object({ id: c.text, fate: c.nullable(unitFate), points: c.integer(-3, 3) })),
  },
  'shift-front': { player },
  'end-of-season': {},
};

export const campaignFrameCodec = c.variants('kind', campaignFrameVariants);

/** A matter that has yet to be settled in a campaign. */
export type CampaignFrame = c.TypeOf<typeof campaignFrameCodec>;
