import { shifted } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import type { Prompt } from '../../../core/prompt-facts.js';
import type { Player } from '../../model/names.js';
import { pieceIn, type Piece } from '../../words/names.js';
import { PRICE_DIE } from '../leadership.js';
import type { Lookups } from '../lookups.js';
import type { CampaignFrame } from '../model/frames.js';
import type { FrameOf } from '../model/game.js';
import { rostersIn } from '../words/names.js';
import type { SeasonOfBattlePrompt } from './messages.js';
import type { Offer } from './terms.js';

/** A prompt for each of some kinds of decision, for the player who must make it. */
export type Prompts<Kind extends CampaignFrame['kind']> = {
  readonly [K in Kind]: (
    lookups: Lookups,
    player: Player,
    frame: FrameOf<K>,
  ) => Prompt<SeasonOfBattlePrompt>;
};

/** A unit or a leader of the rosters, with all that it takes to name it. */
export const pieceOf = ({ state }: Lookups, id: string): Piece =>
  required(pieceIn(rostersIn(state), id));

/** §11.3 The Up 1 that a side may buy, for a roll that has a `shift` already. */
export function offerTo(lookups: Lookups, player: Player, shift = 0): Offer {
  const { cost } = lookups.termsFor(player);
  const die = lookups.dieOf(player);
  return {
    die: shifted(die, shift),
    raised: shifted(die, shift + 1),
    least: cost + 1,
    most: cost + PRICE_DIE,
    nationalMorale: lookups.moraleOf(player),
  };
}
