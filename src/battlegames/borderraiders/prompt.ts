import { listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { counted } from '../../core/previews.js';
import type { Prompt } from '../../core/prompt-facts.js';
import { hashSeed } from '../../core/random.js';
import { boardOf } from './board.js';
import { listShots } from './fighting/archers.js';
import { refugesFrom } from './fighting/retreat.js';
import { opponentOf, PRIZES, type Player, type Prize } from './model/names.js';
import type { BorderRaidersState as State } from './model/state.js';
import type { BorderRaidersView as View } from './model/view.js';
import { ask, type BorderRaidersPrompt } from './prompt-messages.js';
import { determinize } from './view.js';

type Asked = Prompt<BorderRaidersPrompt>;

/** A prompt throws no dice, so any generator will do. */
const stateOf = (view: View): State => ({ ...determinize(view), rng: hashSeed(0) });

/** A space, and one side's men in it. */
function menAt({ units }: View, side: Player, square: string) {
  const men = units.filter(({ player, at }) => player === side && at === square);
  return { pieces: men.map(({ id }) => id), cells: [square] };
}

/** §4 */
function deploymentPrompt(view: View): Asked {
  const { rules, reserve } = view;
  const { grid, town } = boardOf(rules);
  const owed = rules.figures.townGarrison - menAt(view, 'conrad', grid.label(town)).pieces.length;
  return ask('deploy', { left: reserve.length, town: Math.min(owed, reserve.length) });
}

/** §5 to §7 */
function movementPrompt({ rules, turn, toMove, units, moved }: View): Asked {
  const unmoved = units.filter(({ player }) => player === toMove).length - moved.length;
  const moves = { turn, turnLimit: rules.turnLimit, unmoved };
  const { menToBurn, menToSack } = rules.figures;
  return toMove === 'karl' ? ask('raid', { ...moves, menToBurn, menToSack }) : ask('defend', moves);
}

/** §8, §9 */
function combatPrompt(view: View, fights: readonly string[]): Asked {
  const pieces = [...new Set(listShots(stateOf(view)).map(({ unit }) => unit))];
  const archers = pieces.length;
  if (fights.length > 0) return ask('fight', { fights, archers }, { pieces, cells: fights });
  if (archers === 0) return ask('combat-over', {});
  return ask('fire', { archers, needs: view.rules.figures.arrowKillsOn }, { pieces });
}

/** What the viewer must decide. */
export function prompt(view: View): Asked {
  const decision = required(view.decision, 'a decision');
  switch (decision.kind) {
    case 'deployment':
      return deploymentPrompt(view);
    case 'movement':
      return movementPrompt(view);
    case 'combat':
      return combatPrompt(view, decision.fights);
    case 'casualties': {
      const { at, loser, points } = decision;
      const killer = view.viewer === 'karl' ? 'karl' : 'conrad';
      const details = { at, loser, points: points[killer] };
      return ask('casualties', details, menAt(view, opponentOf(killer), at));
    }
    case 'retreat': {
      const { at, loser } = decision;
      const spaces = refugesFrom(stateOf(view), decision);
      return ask('retreat', { at, loser, spaces }, menAt(view, loser, at));
    }
    case 'hit': {
      const { at } = decision;
      return ask('arrow-hit', { at }, menAt(view, opponentOf(view.toMove), at));
    }
  }
}

const DEEDS: Readonly<Record<Prize, (count: number) => string>> = {
  fields: (count) => `burnt ${counted(count, 'field')}`,
  villages: (count) => `sacked ${counted(count, 'village')}`,
  flocks: (count) => `driven ${counted(count, 'flock')} into Castle Grimmigen`,
  herds: (count) => `driven ${counted(count, 'herd')} into Castle Grimmigen`,
};

/** §3 */
export function goal({ rules }: View): string {
  const deeds = PRIZES.filter((prize) => rules.goal[prize] > 0).map((prize) =>
    DEEDS[prize](rules.goal[prize]),
  );
  if (deeds.length === 0) return 'Karl needs no plunder, and so wins at once.';
  return (
    `Karl wins once he has ${listed(deeds)}. ` +
    `Conrad wins once Karl has too few men left for that, or when turn ${rules.turnLimit} ends. ` +
    'There is no draw.'
  );
}
