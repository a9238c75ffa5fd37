import { boardOf } from '../board.js';
import { isEnemyOf, isInPlay, knightAt } from '../knights.js';
import { attackOdds, blowOf, modifierOf, type Blow } from '../melee/blows.js';
import { headingsAt, meetingOf } from '../melee/charge.js';
import { allowanceOf } from '../melee/movement.js';
import type { Odds } from '../model/previews.js';
import type { Knight, TournamentState as State } from '../model/state.js';

/** A blow that a knight could strike, if his mark stood still. */
export interface Threat extends Odds {
  /** Whether the odds count on a team-mate who has yet to come up. */
  readonly awaitsHelp: boolean;
}

/** The odds of an attack turn only on the attacker's lead, so those of each lead are found once. */
const KNOWN_ODDS = { onFoot: new Map<number, Odds>(), others: new Map<number, Odds>() };

export function oddsOf(blow: Blow, attacker: Knight, defender: Knight): Odds {
  const known = blow.needed === null ? KNOWN_ODDS.onFoot : KNOWN_ODDS.others;
  const lead = modifierOf(blow) - (blow.needed ?? defender.prowess);
  let odds = known.get(lead);
  if (!odds) known.set(lead, (odds = attackOdds(blow, attacker, defender)));
  return odds;
}

/** The blows that knights can strike in one turn. Those that have moved in it stay where they are. */
export class Threats {
  private readonly board;

  constructor(
    private readonly state: State,
    private readonly turn: number,
  ) {
    this.board = boardOf(state);
  }

  /** The likeliest blow of one knight at another, from an adjoining square or by a charge. */
  between(attacker: Knight, defender: Knight): Threat | undefined {
    const { state, board, turn } = this;
    if (attacker.spentOn === turn || !isEnemyOf(attacker, defender)) return undefined;
    const post = this.postBeside(attacker, defender);
    let likeliest = post === undefined ? undefined : this.threatOf(attacker, defender, post);
    if (!attacker.mounted || attacker.movedOn === turn) return likeliest;
    for (const heading of headingsAt(board, attacker, defender)) {
      const meeting = meetingOf(state, attacker, defender, heading);
      if (!meeting) continue;
      const charge = this.threatOf(attacker, defender, meeting.from, meeting.squares, meeting.at);
      if (charge.win > (likeliest?.win ?? 0)) likeliest = charge;
    }
    return likeliest;
  }

  /** A square next to a defender that a knight can have, other than one that is `taken`. */
  private postBeside(knight: Knight, { cell }: Knight, taken?: number): number | undefined {
    const { grid, contains } = this.board;
    const gap = grid.distance(knight.cell, cell) - 1;
    if (gap === 0) return knight.cell;
    const allowance = knight.movedOn === this.turn ? 0 : allowanceOf(this.state.rules, knight);
    if (gap > allowance) return undefined;
    for (const post of grid.neighbours(cell)) {
      const isNear = post !== taken && grid.distance(knight.cell, post) <= allowance;
      if (isNear && contains(post) && !knightAt(this.state, post)) return post;
    }
    return undefined;
  }

  private canBeHelped(attacker: Knight, defender: Knight, post: number): boolean {
    for (const mate of this.state.knights) {
      if (mate.player !== attacker.player || mate === attacker || !isInPlay(mate)) continue;
      if (this.postBeside(mate, defender, post) !== undefined) return true;
    }
    return false;
  }

  private threatOf(
    attacker: Knight,
    defender: Knight,
    post: number,
    squares = 0,
    at = defender.cell,
  ): Threat {
    const blow = blowOf(this.state, attacker, defender, squares, at);
    const alone = oddsOf(blow, attacker, defender);
    const isOpen = blow.teamBonus === 0 && at === defender.cell && alone.win < 1;
    const awaitsHelp = isOpen && this.canBeHelped(attacker, defender, post);
    const { teamBonus } = this.state.rules.figures;
    const { win, lose } = awaitsHelp ? oddsOf({ ...blow, teamBonus }, attacker, defender) : alone;
    return { win, lose, awaitsHelp };
  }
}
