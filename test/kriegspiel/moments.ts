import { kriegspiel } from '../../src/kriegspiel/index.js';
import { FRAMES } from '../../src/kriegspiel/model/frames.js';
import { decisionsOf } from '../walks.js';
import { encircled } from './open-board.js';
import * as war from './war/positions.js';

/** Every kind of frame that asks a faction something. */
export const DECISIONS = Object.keys(FRAMES).filter((kind) => kind !== 'routine');

const { after, attack, combat, launch, PEACE, position, red, talks } = war;

const FRONT = { R1: 'D9', R5: 'C10', R6: 'C9', B14: 'D10', B1: 'E9', B15: 'H8', R7: 'eliminated' };
const PRISONERS = { ...FRONT, R8: 'prisoner', R9: 'prisoner', B9: 'prisoner', B2: 'prisoner' };
const AT_PEACE = [...PEACE, 'supply-cities'];
const AIR = { stocks: { red: { airFactors: 4 }, blue: { airFactors: 4 } } };
const GUNS = { R5: 'D9', B14: 'D10' };
const battle = attack(['R5'], 'D10');

/** Games that stand at or just before the rarer decisions. */
function rarities() {
  const artillery = { ...GUNS, [artilleryId()]: 'E8' };
  const trains = { logistics: ['red D8', 'red E8', 'blue D10'] };
  return [
    encircled('B', 'RRR', 'B', ''),
    after(combat(['field-artillery'], artillery), battle),
    after(combat(AT_PEACE, GUNS, AIR), red('pass'), battle, red('air-support', { factors: 2 })),
    after(combat(['ground-support', 'supply-cities'], GUNS), battle),
    after(combat(['logistic-units'], GUNS, trains), battle),
    combat(['logistic-units'], GUNS),
    after(
      position(['logistic-units'], { R5: 'D7', B14: 'H8' }, { logistics: ['blue D10'] }),
      red('move', { unit: 'R5', to: 'D9' }),
    ),
    after(
      combat(['new-crt', 'hold-ground'], { R5: 'D9', R6: 'D11', B14: 'D10' }),
      attack(['R5', 'R6'], 'D10'),
      ...war.tactics('escalating-assault', 'fighting-retreat'),
      red('force-retreat'),
    ),
    after(combat(AT_PEACE, FRONT), ...war.strike('icbm', 'H8', 'H9', 'H7')),
    after(combat(AT_PEACE, FRONT), ...launch('rocket', 'H8', 'H9')),
    after(combat([...AT_PEACE, 'alternative-abm'], FRONT), ...launch('rocket')),
    position(['prisoners-of-war', 'prison-break'], PRISONERS),
    after(position(AT_PEACE, PRISONERS), ...talks('prisoner-exchange', 'c')),
    war.rolling(
      after(position([...AT_PEACE, 'solitaire-peace'], FRONT), red('negotiate')),
      red('offer', { offer: 'nuclear-ban' }),
      5,
    ),
    war.preparation(['replacement-units', 'command-and-control'], FRONT),
    after(combat(['prisoners-of-war'], GUNS), battle),
    combat(['stacking', 'step-loss-by-factors'], { ...FRONT, B16: 'D10' }),
  ];
}

function artilleryId() {
  const { offBoard } = war.seen(war.game({ optionalRules: { 'additional-units': true } }));
  return offBoard.find(({ player, type }) => player === 'red' && type === 'field-artillery').id;
}

/** Decisions of random play: in every scenario, and on from each of the rarer decisions. */
export function* momentsOfPlay() {
  const starts = [
    ...Object.values(kriegspiel.scenarios).map(({ options }) => [war.game(options), 110]),
    ...rarities().map((state) => [state, 14]),
  ];
  for (const [start, length] of starts) {
    for (const moment of decisionsOf(kriegspiel, start, 1, length)) {
      yield { ...moment, view: kriegspiel.view(moment.state, moment.player) };
    }
  }
}
