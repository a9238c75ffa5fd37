import { pieceById } from '../../core/pieces.js';
import { counted } from '../../core/previews.js';
import type { Prompt } from '../../core/prompt-facts.js';
import { enginesReady } from './combat/assault.js';
import { canStrike } from './combat/fighting.js';
import { squaresOpenTo } from './combat/retreat.js';
import { isDeFender, WEAPONS } from './model/names.js';
import type { SiegeView } from './model/view.js';
import { ask, type SiegePrompt } from './prompt-messages.js';
import { stateOf } from './view.js';

type Asked = Prompt<SiegePrompt>;

const weaponsLeftIn = ({ weaponsLeft }: SiegeView): number =>
  WEAPONS.reduce((sum, weapon) => sum + weaponsLeft[weapon], 0);

/** §4 */
function deploymentPrompt({ reserve }: SiegeView): Asked {
  const knights = reserve.filter(({ player, type }) => player === 'defender' && type === 'knight');
  return ask('deploy', { knights: knights.length, leader: reserve.some(isDeFender) });
}

/** §6 to §8 */
function combatPrompt(view: SiegeView): Asked {
  const { toMove, spent, assaulted } = view;
  const state = stateOf(view);
  const enemies = state.units.filter(({ player }) => player !== toMove);
  const men = state.units
    .filter(({ id, player }) => player === toMove && !spent.includes(id))
    .filter((man) => enemies.some(({ at }) => canStrike(state, man.at, at)));
  const engines = toMove === 'attacker' ? enginesReady(state, { kind: 'combat', assaulted }) : [];
  const pieces = [...engines, ...men].map(({ id }) => id);
  if (pieces.length === 0) return ask('no-attacks', {});
  return ask('attack', { engines: engines.length, men: men.length }, { pieces });
}

/** §6, §8 */
function retreatPrompt(view: SiegeView, unit: string): Asked {
  const { player, type, at } = pieceById(view.units, unit);
  const squares = squaresOpenTo(stateOf(view), unit);
  return ask('retreat', { player, type, at, squares }, { pieces: [unit], cells: [at] });
}

/** §5 */
function movementPrompt(view: SiegeView): Asked {
  const { toMove, units, reserve, moved, daysLeft } = view;
  const unmoved = units.filter(({ player }) => player === toMove).length - moved.length;
  const waiting = reserve.filter(({ player }) => player === toMove).length;
  const afterDefender = weaponsLeftIn(view) > 0 ? 'weapons' : 'next-day';
  const next = toMove === 'attacker' ? 'defender' : afterDefender;
  return ask('move', { daysLeft, unmoved, waiting, next });
}

/** §7 */
function weaponsPrompt(view: SiegeView): Asked {
  const left = weaponsLeftIn(view);
  if (left === 0) return ask('weapons-placed', {});
  return ask('place-weapons', { left, value: view.rules.figures.weaponValue });
}

const PHASE_PROMPTS = {
  deployment: deploymentPrompt,
  combat: combatPrompt,
  movement: movementPrompt,
  weapons: weaponsPrompt,
};

/** What the side that is to act must decide. */
export function prompt(view: SiegeView): Asked {
  const { phase, retreating } = view;
  return retreating === null ? PHASE_PROMPTS[phase](view) : retreatPrompt(view, retreating);
}

/** §3 */
export function goal({ rules: { figures, turnLimit } }: SiegeView): string {
  const seizure =
    'The attacker wins by seizing de Fender, which takes a man who fights his way into the donjon and beats him.';
  const slaughter = 'The defender wins by killing every attacker';
  return turnLimit < figures.days
    ? `${seizure} ${slaughter}. The game is drawn after ${counted(turnLimit, 'day')}.`
    : `${seizure} ${slaughter}, or by holding out for ${counted(figures.days, 'day')}. There is no draw.`;
}
