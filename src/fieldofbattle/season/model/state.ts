import * as c from '../../../core/codec/index.js';
import { stateFields, viewFields } from '../../../core/engine/fields.js';
import { LIMITS } from '../../../core/limits.js';
import { PLAYERS } from '../../model/names.js';
import { battleFields, viewCodec as battleViewCodec, type Battlefield } from '../../model/state.js';
import { campaignFrameCodec } from './frames.js';
import { campaignCard, season, weather } from './names.js';
import {
  battleRecordCodec,
  districtCodec,
  engagementCodec,
  leaderCodec,
  nationCodec,
  regimentCodec,
  rosterUnitCodec,
} from './pieces.js';
import { campaignRulesCodec } from './tables.js';

const battleCodec: c.Codec<Battlefield> = c.object({ ...battleFields, result: stateFields.result });

/** What a state and a view have alike. */
const campaignFields = {
  rules: campaignRulesCodec,
  /** §11.4 A turn is a season. */
  turn: c.integer(1),
  year: c.integer(1),
  season,
  weather,
  phase: c.oneOf('phase', ['preparation', 'campaign', 'battle-set-up', 'battle', 'aftermath']),
  /** The area of the engagement marker. */
  front: c.text,
  areas: c.record(c.text, districtCodec),
  leaders: c.array(leaderCodec, 2, LIMITS.units),
  nations: c.each(PLAYERS, nationCodec),
  /** The campaign cards that have not been turned this season. */
  unturned: c.array(campaignCard, 0, 1000),
  engagement: c.nullable(engagementCodec),
  history: c.array(battleRecordCodec),
};

const campaignStateShape = c.object({
  ...stateFields,
  ...campaignFields,
  units: c.array(regimentCodec, 0, LIMITS.units),
  battle: c.nullable(battleCodec),
  stack: c.array(campaignFrameCodec, 1),
});

/** A campaign. Its fields are private, apart from `rng`: read it through `view`. */
export interface SeasonOfBattleState extends c.TypeOf<typeof campaignStateShape> {}
export const campaignStateCodec: c.Codec<SeasonOfBattleState> = campaignStateShape;

/** A campaign without its generator, which is all that the rules read. */
export type Campaign = Omit<SeasonOfBattleState, 'rng'>;

const campaignViewShape = c.object({
  ...viewFields,
  ...campaignFields,
  units: c.array(rosterUnitCodec, 0, LIMITS.units),
  /** The same viewer's view of the battle that is being played. */
  battle: c.nullable(battleViewCodec),
  /** What the viewer is being asked: the last of `pending`. In a battle, see `battle.decision`. */
  decision: c.nullable(campaignFrameCodec),
  pending: c.array(campaignFrameCodec, 1),
});

/** What one side, or a spectator, knows of a campaign. */
export interface SeasonOfBattleView extends c.TypeOf<typeof campaignViewShape> {}
export const campaignViewCodec: c.Codec<SeasonOfBattleView> = campaignViewShape;
