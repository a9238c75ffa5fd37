import { foresee } from '../../core/dice/enumerated.js';
import { shifted, sidesOf, totalOf } from '../../core/dice/ladder.js';
import { contest, loneRollOf } from '../contests.js';
import { officerIn } from '../losses.js';
import type { FrameOf, Referee } from '../model/game.js';
import type { Battlefield } from '../model/state.js';
import { evade } from './officer-evasion.js';
import { loseOfficer } from './officers.js';

type Test = Pick<FrameOf<'survival-roll'>, 'player' | 'officer' | 'cause' | 'fatal'>;

/** §7.1 A contacted officer falls on a 1 or 2. */
const FATAL_CONTACT = 2;

/** §7.1 The die of an officer's test for survival. */
export const survivalDie = (isRaised: boolean) => shifted('D12', Number(isRaised));

/** §7.1 Tactical Advantage makes the D12 a D12+1, so the test goes by its total. */
function settle(
  referee: Referee,
  { player, officer, cause, fatal }: Test,
  isRaised: boolean,
): void {
  if (officerIn(referee.game, officer).lost) return;
  const die = survivalDie(isRaised);
  // Faces that come to the same are scored alike, so that `outcomes` follows few branches.
  const score = (face: number) => {
    const total = totalOf(die, face);
    if (total <= fatal) return 0;
    return cause === 'contact' ? total : 1;
  };
  const escape = referee.dice.pool([{ sides: sidesOf(die), player, purpose: 'survival' }], score);
  if (escape === 0) loseOfficer(referee, officer, cause);
  else if (cause === 'contact') evade(referee, officer, escape);
}

/** The officers who are to test next, with no decision between, each of whom may live or fall. */
function inDoubt({ stack, armies, officers }: Battlefield): number {
  const waiting = new Set<string>();
  for (const frame of stack.toReversed()) {
    if (frame.kind !== 'survival-roll' || frame.cause === 'contact') break;
    if (armies[frame.player].advantages > 0) break;
    if (frame.fatal > 0 && frame.fatal < sidesOf('D12')) waiting.add(frame.officer);
  }
  return officers.filter(({ id, lost }) => !lost && waiting.has(id)).length;
}

export const survivalRoll = contest<'survival-roll'>((referee, frame, [isRaised]) => {
  if (frame.cause !== 'contact') {
    foresee(referee.dice, () => 1 << Math.min(30, inDoubt(referee.read())));
  }
  settle(referee, frame, isRaised);
});

/** §7.1 Has an officer throw a D12, and fall on a total of `fatal` or less. */
export function testSurvival(
  { game }: Referee,
  officer: string,
  fatal: number,
  cause: Test['cause'],
): void {
  const { player } = officerIn(game, officer);
  game.stack.push({ kind: 'survival-roll', ...loneRollOf(player), officer, cause, fatal });
}

/** §7.1 An officer whom an enemy unit reaches tests at once, unless his side has a card to think about. */
export function rideDown(referee: Referee, officer: string): void {
  const { game } = referee;
  const { player } = officerIn(game, officer);
  if (game.armies[player].advantages === 0) {
    return settle(referee, { player, officer, cause: 'contact', fatal: FATAL_CONTACT }, false);
  }
  const isWaiting = game.stack.some(
    (frame) => frame.kind === 'survival-roll' && frame.officer === officer,
  );
  if (!isWaiting) testSurvival(referee, officer, FATAL_CONTACT, 'contact');
}
