import { required } from '../../../core/errors.js';
import { holderOf, isHeldOut } from '../../cities.js';
import type { GameDraft, Lookups, Referee } from '../../model/game.js';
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
function isWorkingNow(lookups: Lookups, { player, hexes, isWorking }: Depot): boolean {
  const cells = hexes.map((hex) => lookups.cell(hex));
  const capital = lookups.board.capitals[player].cells;
  const isCapital =
    lookups.optionalRules['supply-cities'] && cells.every((cell) => capital.includes(cell));
  const isHeld = cells.every((cell) => holderOf(lookups, cell) === player);
  if (!isCapital) return isHeld;
  if (cells.some((cell) => lookups.holdsEnemyOf(player, cell))) {
    return isWorking && player === lookups.state.toMove;
  }
  const isGarrisoned =
    player !== lookups.state.toMove && cells.some((cell) => isHeldOut(lookups, cell));
  return isWorking || (isHeld && isGarrisoned);
}

/** Runs at the end of each half of a turn, once cities have changed hands. */
export function reviewDepots(referee: Referee): void {
  const lookups = referee.lookups();
  const verdicts = lookups.state.depots.map((depot) => isWorkingNow(lookups, depot));
  for (const [index, { player, hexes, isWorking }] of lookups.state.depots.entries()) {
    if (isWorking === verdicts[index]) continue;
    required(referee.game.depots[index]).isWorking = !isWorking;
    referee.emit?.({ type: 'supply-changed', player, hexes, isWorking: !isWorking });
  }
}
