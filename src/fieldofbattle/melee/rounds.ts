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
import { contest, contestOf, frameIn, raised, roll, type Advantages } from '../contests.js';
import { disorder, endanger, isOnTable, loseIntegrity, removeUnit, unitIn } from '../losses.js';
import type { FrameOf, FrameRules, GameDraft, Lookups, Referee } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { copyOf } from '../model/relocated.js';
import { fallBack } from '../movement/forced.js';
import { rout } from '../movement/rout.js';
import { blowOf } from '../table/contact.js';
import { checkAttacker } from './attackers.js';
import { meleeFactsOf } from './facts.js';
import { offerFollowUp } from './follow-up.js';
import { release } from './onset.js';

type Melee = FrameOf<'melee'>;

/** Whether a unit that was to attack still can, after the fire that came first. */
function isStillOn(lookups: Lookups, id: string, target: string): boolean {
  const unit = lookups.find(id);
  const enemy = lookups.find(target);
  return !!unit && !!enemy && !checkAttacker(lookups, unit, enemy);
}

/** §5.22 A unit that fire has kept out of the melee has not had its attack. */
function open(game: GameDraft, referee: Referee, frame: Draft<Melee>): void {
  const { before: lookups, emit } = referee;
  const { player, attacker, defender } = frame;
  const isOn = isStillOn(lookups, attacker.unit, defender.unit);
  if (frame.support !== null && !(isOn && isStillOn(lookups, frame.support, defender.unit))) {
    release(game, { id: frame.support, player });
    frame.support = null;
  }
  if (!isOn) {
    release(game, { id: attacker.unit, player });
    return void game.stack.pop();
  }
  if (lookups.unit(defender.unit).status === 'routed') {
    game.stack.pop();
    return removeUnit(referee, defender.unit, 'destroyed');
  }
  const { support } = frame;
  const facts = meleeFactsOf(lookups, frame);
  emit?.({ type: 'melee-began', unit: attacker.unit, target: defender.unit, support });
  for (const id of [attacker.unit, defender.unit, support ?? attacker.unit]) {
    endanger(game, lookups.unit(id));
  }
  if (isHelpless(facts)) disorder(referee, defender.unit);
  game.stack.push({ kind: 'melee-round', ...contestOf(player) });
  if (hasTrotters(facts)) game.stack.push({ kind: 'pistols-roll', ...contestOf(player) });
}

/** §10.0 The Defense Dice of the attacker and the defender. */
export function pistolDice(lookups: Lookups, { attacker, defender }: Melee, played: Advantages) {
  const dieOf = ({ unit }: Melee['attacker']) => lookups.unit(unit).defenseDie;
  return raised([dieOf(attacker), dieOf(defender)], played);
}

/** §10.0 Trotters have the Initiated bonus only if they win a roll of Defense Dice. */
export const pistolsRoll = contest<'pistols-roll'>((referee, { player }, played) => {
  const frame = required(frameIn(referee.game.stack, 'melee'));
  const { attacker, defender } = frame;
  const dice = pistolDice(referee.lookups(), frame, played);
  const { margin } = roll(referee, 'pistols', player, attacker.unit, dice);
  attacker.pistols = margin > 0;
  defender.pistols = margin < 0;
});

/** §5.23 The first round is rolled at once, and each later one when the attacker says. */
export const melee: FrameRules<'melee'> = {
  toAct: (_lookups, { player, rounds }) => (rounds > 0 ? [player] : []),
  actions: {
    roll: {
      effect: (game, { player }) =>
        void game.stack.push({ kind: 'melee-round', ...contestOf(player) }),
    },
  },
  resolve: open,
};

/** §5.3 Against a unit in March or limbered, ties are thrown again. */
function rollUntied(
  { dice, emit }: Referee,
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
function conclude(referee: Referee, frame: Melee, result: MeleeResult, isRout: boolean): void {
  const lookups = referee.lookups();
  const { integrityLost, effect, distance } = result;
  const loser = copyOf(lookups.unit(frame[result.loser].unit));
  const winner = copyOf(lookups.unit(frame[opposite(result.loser)].unit));
  const support =
    result.loser === 'attacker' && frame.support !== null ? lookups.unit(frame.support) : null;
  const away = blowOf(winner, loser);
  const supportAway = support ? blowOf(winner, support) : 0;
  referee.emit?.({ type: 'melee-ended', winner: winner.id });

  if (loseIntegrity(referee, loser.id, integrityLost, 'melee')) {
    if (effect === 'destroyed') removeUnit(referee, loser.id, 'destroyed');
    if (effect === 'routs') rout(referee, loser.id, away, distance);
    if (effect === 'falls-back') fallBack(referee, loser.id, away, distance);
  }
  if (support) fallBack(referee, support.id, supportAway, distance);
  for (const afterMelee of lookups.hooks.afterMelee) afterMelee(referee, winner.id, result);
  if (!isOnTable(referee.game, winner.id)) return;
  offerFollowUp(referee, frame, result, { loser, away, isRout });
}

function roundFacts(lookups: Lookups, frame: Melee, [own, enemy]: Advantages): MeleeFacts {
  const plain = meleeFactsOf(lookups, frame);
  return {
    ...plain,
    attacker: { ...plain.attacker, advantage: own },
    defender: { ...plain.defender, advantage: enemy },
  };
}

const diceFor = ({ rules: { sheet } }: Lookups, facts: MeleeFacts) =>
  [meleeDie(sheet, facts, 'attacker').die, meleeDie(sheet, facts, 'defender').die] as const;

/** §5.24 The dice of the attacker and the defender in a melee's next round. */
export const roundDice = (lookups: Lookups, frame: Melee, played: Advantages) =>
  diceFor(lookups, roundFacts(lookups, frame, played));

export const meleeRound = contest<'melee-round'>((referee, { player }, played) => {
  const lookups = referee.lookups();
  const frame = required(frameIn(referee.game.stack, 'melee'));
  const facts = roundFacts(lookups, frame, played);
  const [die, against] = diceFor(lookups, facts);
  const thrown = isHelpless(facts)
    ? rollUntied(referee, frame, die, against)
    : roll(referee, 'melee', player, frame.attacker.unit, [die, against]);
  settleRound(referee, frame, facts, thrown);
});

/** §5.26 Carries out a round's roll. The melee's frame is on top of the stack. */
export function settleRound(
  referee: Referee,
  frame: Draft<Melee>,
  facts: MeleeFacts,
  thrown: OpposedRoll,
): void {
  const { game } = referee;
  const lookups = referee.lookups();
  const incident = lookups.hooks.afterRound.find(({ follows }) => follows(lookups, thrown));
  const { next, result } = resolveRound(facts, thrown);

  frame.rounds++;
  for (const role of ['attacker', 'defender'] as const) {
    frame[role].hits = next[role].hits;
    unitIn(game, frame[role].unit).hasFought = true;
    if (next[role].status !== 'ordered') disorder(referee, frame[role].unit);
  }
  if (result) {
    game.stack.pop();
    conclude(referee, frame, result, Math.abs(thrown.margin) >= ROUTING_HITS);
  } else {
    incident?.befall(referee, frame, thrown);
  }
}
