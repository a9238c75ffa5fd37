import type { Draft } from 'immer';
import { opposed, sidesOf, type DieSize, type OpposedRoll } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { ROUTING_HITS } from '../arithmetic/fighters.js';
import {
  hasTrotters,
  isHelpless,
  meleeDie,
  meleeRound as resolveRound,
  opposite,
  type MeleeFacts,
  type MeleeResult,
} from '../arithmetic/melee.js';
import { contest, contestOf, pendingOf, raised, roll, rollOrder } from '../contests.js';
import { disorder, endanger, isOnTable, loseIntegrity, removeUnit, unitIn } from '../losses.js';
import type { Pending, Procedure, Survey, Umpire } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { fallBack } from '../movement/forced.js';
import { rout } from '../movement/rout.js';
import { blowOf } from '../table/contact.js';
import { checkAttacker } from './attackers.js';
import { meleeFactsOf } from './declaration.js';
import { offerFollowUp } from './follow-up.js';
import { release } from './onset.js';

type Melee = Pending<'melee'>;

/** Whether a unit that was to attack still can, after the fire that came first. */
function isStillOn(survey: Survey, id: string, target: string): boolean {
  const unit = survey.find(id);
  const enemy = survey.find(target);
  return !!unit && !!enemy && !checkAttacker(survey, unit, enemy);
}

/** §5.22 A unit that fire has kept out of the melee has not had its attack. */
function open(umpire: Umpire, frame: Draft<Melee>): void {
  const { game, emit } = umpire;
  const survey = umpire.survey();
  const { player, attacker, defender } = frame;
  const isOn = isStillOn(survey, attacker.unit, defender.unit);
  if (frame.support !== null && !(isOn && isStillOn(survey, frame.support, defender.unit))) {
    release(game, { id: frame.support, player });
    frame.support = null;
  }
  if (!isOn) {
    release(game, { id: attacker.unit, player });
    return void game.stack.pop();
  }
  if (survey.unit(defender.unit).status === 'routed') {
    game.stack.pop();
    return removeUnit(umpire, defender.unit, 'destroyed');
  }
  const { support } = frame;
  const facts = meleeFactsOf(survey, frame);
  emit?.({ type: 'melee-began', unit: attacker.unit, target: defender.unit, support });
  for (const id of [attacker.unit, defender.unit, support ?? attacker.unit]) {
    endanger(game, survey.unit(id));
  }
  if (isHelpless(facts)) disorder(umpire, defender.unit);
  game.stack.push({ kind: 'melee-round', ...contestOf(player) });
  if (hasTrotters(facts)) game.stack.push({ kind: 'pistols-roll', ...contestOf(player) });
}

/** §10.0 Trotters have the Initiated bonus only if they win a roll of Defense Dice. */
export const pistolsRoll = contest<'pistols-roll'>((umpire, { player }, played) => {
  const survey = umpire.survey();
  const { attacker, defender } = required(pendingOf(umpire.game.stack, 'melee'));
  const dieOf = ({ unit }: Melee['attacker']) => survey.unit(unit).defenseDie;
  const dice = raised([dieOf(attacker), dieOf(defender)], played);
  const { margin } = roll(umpire, 'pistols', player, attacker.unit, dice);
  attacker.pistols = margin > 0;
  defender.pistols = margin < 0;
});

/** §5.23 The first round is rolled at once, and each later one when the attacker says. */
export const melee: Procedure<'melee'> = {
  toAct: (_survey, { player, rounds }) => (rounds > 0 ? [player] : []),
  orders: {
    roll: rollOrder<'melee'>(({ game }, { player }) => {
      game.stack.push({ kind: 'melee-round', ...contestOf(player) });
    }),
  },
  resolve: open,
};

/** §5.3 Against a unit in March or limbered, ties are thrown again. */
function rollUntied(
  { dice, emit }: Umpire,
  { player, attacker }: Melee,
  die: DieSize,
  against: DieSize,
) {
  const [face, againstFace] = dice.rollOff(
    { sides: sidesOf(die), player, purpose: 'melee' },
    { sides: sidesOf(against), player: opponentOf(player), purpose: 'melee' },
    (a, b) => opposed(die, a, against, b).margin === 0,
  );
  const thrown = opposed(die, face, against, againstFace);
  emit?.({ type: 'rolled', contest: 'melee', player, subject: attacker.unit, ...thrown });
  return thrown;
}

/** §5.26 */
function conclude(umpire: Umpire, frame: Melee, result: MeleeResult, isRout: boolean): void {
  const survey = umpire.survey();
  const { integrityLost, effect, distance } = result;
  const loser = { ...survey.unit(frame[result.loser].unit) };
  const winner = { ...survey.unit(frame[opposite(result.loser)].unit) };
  const support =
    result.loser === 'attacker' && frame.support !== null ? survey.unit(frame.support) : null;
  const away = blowOf(winner, loser);
  const supportAway = support ? blowOf(winner, support) : 0;
  umpire.emit?.({ type: 'melee-ended', winner: winner.id });

  if (loseIntegrity(umpire, loser.id, integrityLost, 'melee')) {
    if (effect === 'destroyed') removeUnit(umpire, loser.id, 'destroyed');
    if (effect === 'routs') rout(umpire, loser.id, away, distance);
    if (effect === 'falls-back') fallBack(umpire, loser.id, away, distance);
  }
  if (support) fallBack(umpire, support.id, supportAway, distance);
  for (const afterMelee of survey.hooks.afterMelee) afterMelee(umpire, winner.id, result);
  if (!isOnTable(umpire.game, winner.id)) return;
  offerFollowUp(umpire, frame, result, { loser, away, isRout });
}

export const meleeRound = contest<'melee-round'>((umpire, { player }, [own, enemy]) => {
  const { game } = umpire;
  const survey = umpire.survey();
  const frame = required(pendingOf(game.stack, 'melee'));
  const plain = meleeFactsOf(survey, frame);
  const facts = {
    ...plain,
    attacker: { ...plain.attacker, advantage: own },
    defender: { ...plain.defender, advantage: enemy },
  };
  const { die } = meleeDie(survey.rules.sheet, facts, 'attacker');
  const { die: against } = meleeDie(survey.rules.sheet, facts, 'defender');
  const thrown = isHelpless(facts)
    ? rollUntied(umpire, frame, die, against)
    : roll(umpire, 'melee', player, frame.attacker.unit, [die, against]);
  settleRound(umpire, frame, facts, thrown);
});

/** §5.26 Carries out a round's roll. The melee's frame is on top of the stack. */
export function settleRound(
  umpire: Umpire,
  frame: Draft<Melee>,
  facts: MeleeFacts,
  thrown: OpposedRoll,
): void {
  const { game } = umpire;
  const survey = umpire.survey();
  const incident = survey.hooks.afterRound.find(({ follows }) => follows(survey, thrown));
  const { next, result } = resolveRound(facts, thrown);

  frame.rounds++;
  for (const role of ['attacker', 'defender'] as const) {
    frame[role].hits = next[role].hits;
    unitIn(game, frame[role].unit).hasFought = true;
    if (next[role].status !== 'ordered') disorder(umpire, frame[role].unit);
  }
  if (result) {
    game.stack.pop();
    conclude(umpire, frame, result, Math.abs(thrown.margin) >= ROUTING_HITS);
  } else {
    incident?.befall(umpire, frame, thrown);
  }
}
