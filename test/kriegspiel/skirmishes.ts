import { createRandom } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { after, decisionOf, positionOptions, seen } from './positions.js';

/* Crowded fights around red's southern beaches, under random optional rules. */

const SHORE = 'H16 I16 G15 G16 H15 I15 F14 F15 G14 H14 I14 G13 H13 F13 E13 E14 J15'.split(' ');
const ARMIES = 'R1 R2 R5 R6 R7 B1 B9 B14 B15 B16'.split(' ');

/** One of each line is in force. */
const CHOICES = [
  [[], ['step-loss-by-factors'], ['new-crt'], ['new-crt', 'hold-ground']],
  [[], ['stacking']],
  [[], ['terrain-effects']],
  [[], ['limited-invasion']],
  [[], ['blocked-invasion']],
  [[], ['limited-paratroopers']],
  [[], ['fortified-position'], ['dug-in-infantry']],
  [[], ['supply-cities', 'ground-support'], ['ground-support-and-cap', 'unlimited-asf']],
  [[], ['additional-units', 'field-artillery']],
  [[], ['prisoners-of-war']],
];

/** Options for red's movement phase, in which it has an invader and a paratrooper in port. */
export function skirmishOptions(random, moreRules = []) {
  const ids = [...CHOICES.flatMap((choices) => random.pick(choices)), ...moreRules];
  const has = (...some) => some.some((id) => ids.includes(id));
  const sometimes = () => random.below(4) === 0;
  const units = { R3: 'D4', R4: 'E4', ...(has('field-artillery') && { R42: 'F11' }) };
  const hexes = random.shuffled(SHORE.filter((hex) => hex !== 'F15'));
  for (const id of ARMIES.filter(() => !sometimes())) {
    const mayFortify = has('fortified-position', 'dug-in-infantry') && /R5|B14/.test(id);
    units[id] = {
      at: hexes.pop(),
      ...(has('step-loss-by-factors', 'new-crt') && { reduced: sometimes() }),
      ...(mayFortify && { fortified: !sometimes() }),
    };
  }
  const air = { airFactors: 3 };
  return positionOptions(units, {
    optionalRules: Object.fromEntries(ids.map((id) => [id, true])),
    ...(has('unlimited-asf') && { stocks: { red: air, blue: air } }),
  });
}

/** Takes a random legal action of one of some types, if there is one. */
export function maybe(state, random, isWanted) {
  const actions = kriegspiel.legalActions(state, 'red').filter(isWanted);
  return actions.length > 0 ? after(state, random.pick(actions)) : state;
}

/** The end of red's movement phase, after it has landed on the shore or near it. */
export function landed(state, random) {
  const onShore = (kind) => (action) => action.type === kind && SHORE.includes(action.to);
  return maybe(maybe(state, random, onShore('invade')), random, onShore('drop'));
}

/** Each state of red's combat phase under random play, with the action that is taken in it. */
export function* skirmish(seed, moreRules) {
  const random = createRandom(seed);
  const start = kriegspiel.setup(skirmishOptions(random, moreRules), seed).right;
  let state = after(landed(start, random), { type: 'end-phase', player: 'red' });
  while (seen(state).toMove === 'red' && seen(state).turn === 1) {
    const actions = kriegspiel.legalActions(state, kriegspiel.toAct(state)[0]);
    const action = random.pick(actions);
    yield { state, action, decision: decisionOf(state), random };
    state = after(state, action);
  }
}
