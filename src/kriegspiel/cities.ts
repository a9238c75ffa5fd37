import type { City, Theatre } from './map/theatre.js';
import type { Survey, Umpire } from './model/game.js';
import { opponentOf, type Player } from './model/names.js';

/* §5 Control, occupation and capture. */

export const initialOf = (player: Player | null): string => player?.charAt(0) ?? '-';

/** Each faction starts in control of its own nation, and nobody of the border. */
export function openingControl({ nation }: Theatre): string {
  return nation.map(initialOf).join('');
}

export function controls({ state }: Pick<Survey, 'state'>, player: Player, cell: number): boolean {
  return state.control[cell] === initialOf(player);
}

export function controlsCity(survey: Survey, player: Player, { cells }: City): boolean {
  return cells.every((cell) => controls(survey, player, cell));
}

/** `control` once a faction's unit has been in some cells. */
export function withControl(control: string, player: Player, cells: readonly number[]): string {
  const initial = initialOf(player);
  return cells.reduce(
    (text, cell) =>
      text[cell] === initial ? text : text.slice(0, cell) + initial + text.slice(cell + 1),
    control,
  );
}

/** Who has a city hex: its nation, unless the enemy has captured it. */
export function holderOf({ state, ground, board }: Survey, cell: number): Player | null {
  const nation = ground.nation[cell];
  if (!nation || ground.terrain[cell] !== 'city') return null;
  return state.captured.includes(board.label(cell)) ? opponentOf(nation) : nation;
}

/** A city hex is friendly to the faction that holds it, while that faction controls it too. */
export function isFriendlyCity(survey: Survey, player: Player, cell: number): boolean {
  return holderOf(survey, cell) === player && controls(survey, player, cell);
}

/** §16, §17.3, §20.2 The city of a friendly hex is itself friendly if the faction controls all of it. */
export function friendlyCityAt(survey: Survey, player: Player, cell: number): City | undefined {
  if (!isFriendlyCity(survey, player, cell)) return undefined;
  const city = survey.ground.cities.find(({ cells }) => cells.includes(cell));
  return city && controlsCity(survey, player, city) ? city : undefined;
}

export function friendlyCityCells(survey: Survey, player: Player): number[] {
  return survey.ground.cityCells.filter((cell) => friendlyCityAt(survey, player, cell));
}

export function occupies(survey: Survey, player: Player, cell: number): boolean {
  return survey.unitsAt(cell)[0]?.player === player;
}

export function isCapitalOccupied(survey: Survey, nation: Player): boolean {
  return survey.ground.capitals[nation].cells.some((cell) => survey.holdsEnemyOf(nation, cell));
}

/** Whether a unit of the defender's ended its own turn in a cell, and has outlasted the attacker's. */
export function isHeldOut(survey: Survey, cell: number): boolean {
  return survey
    .unitsAt(cell)
    .some(({ player, displaced }) => player !== survey.state.toMove && !displaced);
}

/** At the end of the attacker's combat phase, the defender captures the city hexes that it has kept. */
export function captureCities(umpire: Umpire, survey: Survey): void {
  const player = opponentOf(survey.state.toMove);
  const taken = survey.ground.cityCells.filter(
    (cell) => isHeldOut(survey, cell) && holderOf(survey, cell) !== player,
  );
  for (const hex of taken.map(survey.board.label)) {
    const { captured } = umpire.game;
    if (captured.includes(hex)) captured.splice(captured.indexOf(hex), 1);
    else captured.push(hex);
    umpire.emit?.({ type: 'captured', player, hex });
  }
}
