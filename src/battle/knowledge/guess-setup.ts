import type { Random } from '../../core/random.js';
import { isTroop, troopsOf, without } from '../armies.js';
import { cellOf } from '../bare-board.js';
import { boardOf } from '../board.js';
import { Lookups } from '../lookups.js';
import type { BattleDraft } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { BattleView } from '../model/view.js';
import { affordable } from '../optional/buying-armies.js';
import { headquartersCells, listTiles } from '../optional/terrain-stage.js';
import { tilesInHand } from '../optional/tile-sites.js';
import { listDeployments } from '../setup/deployment.js';
import { newUnit } from '../units.js';

function buyAtRandom(game: BattleDraft, player: Player, random: Random): void {
  for (let types = affordable(game, player); types.length > 0; types = affordable(game, player)) {
    game.reserves[player].push(random.pick(types));
  }
}

function layAtRandom(game: BattleDraft, player: Player, random: Random): void {
  const stage = game.stack.at(-1);
  if (stage?.kind !== 'terrain') return;
  const laid = stage.laid[player];
  while (tilesInHand(game.rules, laid).length > 0) {
    const { tile, hexes } = random.pick(listTiles(game.rules, player, laid));
    laid.push({ tile, hexes: [...hexes] });
  }
  const cell = random.pick(headquartersCells(game.rules, player, laid));
  game.units.push(newUnit(player, 'headquarters', cell));
}

function deployAtRandom(game: BattleDraft, player: Player, random: Random): void {
  while (game.reserves[player].length > 0) {
    const { unitType, to } = random.pick(listDeployments(new Lookups(game), player));
    game.units.push(newUnit(player, unitType, cellOf(boardOf(game), to)));
    if (isTroop(unitType)) game.reserves[player] = without(game.reserves[player], unitType);
  }
}

/**
 * §4 Makes up what a faction has done behind the screen: all of each step that it has finished, and
 * nothing yet of one that it is still at. `game` is a plain, private state.
 */
export function guessSetup(
  game: BattleDraft,
  view: BattleView,
  player: Player,
  random: Random,
): void {
  const hasFinished = !view.toAct.includes(player);
  const { armies } = view.rules;
  if (armies) game.reserves[player] = troopsOf(armies[player]);
  else if (hasFinished || view.phase !== 'buying') buyAtRandom(game, player, random);

  if (hasFinished && view.phase === 'terrain') layAtRandom(game, player, random);
  if (hasFinished && view.phase === 'deployment') deployAtRandom(game, player, random);
}
