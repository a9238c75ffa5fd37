import { required } from '../../core/errors.js';
import { pieceById } from '../../core/pieces.js';
import { counted } from '../../core/previews.js';
import type { Prompt } from '../../core/prompt-facts.js';
import { isBoutDue } from './melee/lull.js';
import type { TournamentView as View } from './model/view.js';
import { courtesyJoust } from './optional/courtesy-joust.js';
import { ask, type TournamentPrompt } from './prompt-messages.js';

type Asked = Prompt<TournamentPrompt>;

function knightIn({ units }: View, unit: string) {
  const { player, prowess } = pieceById(units, unit);
  return { unit, player, prowess };
}

/** §6 */
function joustPrompt(view: View, units: readonly string[]): Asked {
  const { joust, missed = false } = view;
  const { markers, needed } = view.rules.figures;
  const phase = required(view.phase === 'melee' ? null : view.phase, 'a phase of jousts');
  const pieces = required(joust, 'a joust').map(({ unit }) => unit);
  const jousters = pieces.map((unit) => knightIn(view, unit));
  const details = { phase, jousters, units, markers, needed: needed.joust, missed };
  return ask('choose-target', details, { pieces });
}

/** §8 */
function meleePrompt(view: View): Asked {
  const own = view.units.filter(({ player }) => player === view.toMove);
  const yetTo = (done: readonly string[]) => own.filter(({ id }) => !done.includes(id)).length;
  const bout = isBoutDue(view, view);
  return ask('melee', { movers: yetTo(view.moved), attackers: yetTo(view.spent), bout });
}

/** What the viewer must decide. */
export function prompt(view: View): Asked {
  const { phase, contenders, holder, units } = view;
  const decision = required(view.decision, 'a decision');
  switch (decision.kind) {
    case 'roll':
      return ask(phase === 'melee' ? 'roll-to-move' : 'roll-to-challenge', { contenders });
    case 'challenge':
      if (holder === null) return ask('open-challenge', {});
      return ask('challenge-holder', { holder: knightIn(view, holder) }, { pieces: [holder] });
    case 'choose-target':
      return joustPrompt(view, decision.units);
    case 'melee':
      return meleePrompt(view);
    case 'courtesy': {
      const pieces = units.filter(({ type }) => type === 'mounted').map(({ id }) => id);
      return ask('courtesy', { unbeaten: pieces.length }, { pieces });
    }
  }
}

/** §3 */
export function goal({ rules }: View): string {
  const courtesy =
    courtesyJoust.id in rules.optionalRules
      ? ' A winner with several knights left may have them joust for the title of supreme champion.'
      : '';
  return (
    "The last player with a knight left in the third day's melee wins, and the jousts before it " +
    `earn prowess for it, up to ${rules.figures.prowess.most} a knight. ` +
    `The game is drawn if nobody has won after ${counted(rules.turnLimit, 'turn')}, ` +
    `each one course of a joust or one round of the melee.${courtesy}`
  );
}
