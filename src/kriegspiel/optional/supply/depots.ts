import { required } from '../../../core/errors.js';
import { holderOf, isHeldOut } from '../../cities.js';
import type { GameDraft, Survey, Umpire } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import type { Depot } from '../../model/pieces.js';

export function addDepot(
  game: GameDraft,
  player: Player,
  hexes: readonly string[],
  isExtra = false,
): void {
  game.depots.push({ player, hexes: [...hexes], isWorking: true, isExtra });
}

/** §20.1 A centre is lost to capture, but a capital's to mere occupation. Only recapture restores either. */
function isWorkingNow(survey: Survey, { player, hexes, isWorking }: Depot): boolean {
  const cells = hexes.map((hex) => survey.cell(hex));
  const capital = survey.ground.capitals[player].cells;
  const isCapital =
    survey.rules.optionalRules['supply-cities'] && cells.every((cell) => capital.includes(cell));
  const isHeld = cells.every((cell) => holderOf(survey, cell) === player);
  if (!isCapital) return isHeld;
  if (cells.some((cell) => survey.holdsEnemyOf(player, cell))) {
    return isWorking && player === survey.state.toMove;
  }
  const isGarrisoned =
    player !== survey.state.toMove && cells.some((cell) => isHeldOut(survey, cell));
  return isWorking || (isHeld && isGarrisoned);
}

/** Runs at the end of each half of a turn, once cities have changed hands. */
export function reviewDepots(umpire: Umpire): void {
  const survey = umpire.survey();
  const reviewed = survey.state.depots.map((depot) => ({
    ...depot,
    isWorkingNow: isWorkingNow(survey, depot),
  }));
  for (const [index, { player, hexes, isWorking, isWorkingNow }] of reviewed.entries()) {
    if (isWorking === isWorkingNow) continue;
    required(umpire.game.depots[index]).isWorking = isWorkingNow;
    umpire.emit?.({ type: 'supply-changed', player, hexes, isWorking: isWorkingNow });
  }
}
