import { counted, type Prompt } from '../../core/index.js';
import { boardOf, cellOf, startsOf } from './board.js';
import type { ArsoufView } from './model.js';
import { ask, type ArsoufPrompt } from './prompt-messages.js';
import { enemyOf } from './tables.js';

/** §4 */
function deploymentPrompt({ rules, toMove, units, offBoard }: ArsoufView): Prompt<ArsoufPrompt> {
  const board = boardOf(rules.board);
  const waiting = offBoard.filter(({ player, fate }) => player === toMove && fate === 'reserve');
  const cells = startsOf(board, toMove)
    .map(board.label)
    .filter((hex) => !units.some(({ at }) => at === hex));
  return ask('deploy', { player: toMove, left: waiting.length }, { cells });
}

/** §6 */
function combatPrompt({ rules, turn, toMove, units, spent }: ArsoufView): Prompt<ArsoufPrompt> {
  const board = boardOf(rules.board);
  const enemies = units.filter(({ player }) => player !== toMove).map(({ at }) => at);
  const pieces = units
    .filter(({ id, player, wounded }) => player === toMove && !wounded && !spent.includes(id))
    .filter(({ at }) =>
      board.neighbours(cellOf(board, at)).some((cell) => enemies.includes(board.label(cell))),
    )
    .map(({ id }) => id);
  const next = toMove === 'moslems' && turn >= rules.turnLimit ? null : enemyOf(toMove);
  return pieces.length > 0
    ? ask('attack', { ready: pieces.length, next }, { pieces })
    : ask('no-attacks', { next });
}

/** What the side to move must decide. */
export function prompt(view: ArsoufView): Prompt<ArsoufPrompt> {
  const { rules, turn, toMove, units, moved } = view;
  switch (view.phase) {
    case 'deployment':
      return deploymentPrompt(view);
    case 'movement': {
      const unmoved = units.filter(({ player }) => player === toMove).length - moved.length;
      return ask('move', { turn, turnLimit: rules.turnLimit, unmoved });
    }
    case 'combat':
      return combatPrompt(view);
  }
}

/** §3 */
export function goal({ rules }: ArsoufView): string {
  const { baggageNeeded, othersNeeded } = rules.figures;
  const pieces = counted(baggageNeeded + othersNeeded, 'piece');
  const baggage = baggageNeeded > 0 ? `, at least ${baggageNeeded} of them baggage` : '';
  return (
    `The crusaders win by bringing ${pieces} into Arsouf${baggage}. ` +
    `The Moslems win once too few are left for that, or when turn ${rules.turnLimit} ends. ` +
    'There is no draw.'
  );
}
