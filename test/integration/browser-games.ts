import { orThrow, play, saveMatch, startMatch } from '../../src/core/index.js';
import { heuristic } from '../../src/tools/bots.js';
import { rulesets } from '../../src/tools/rulesets.js';

export const PEOPLE = ['person', 'person'];
export const AGAINST_BOT = ['person', 'heuristic'];

export const piece = (id) => `[data-piece="${id}"]`;
export const cell = (id) => `[data-cell="${id}"]`;
export const firstOptions = (ruleset) => Object.values(ruleset.scenarios)[0].options;

/** A save as the page writes it, with who sits in each seat. */
export function seated(match, sitters) {
  const seats = match.ruleset.players(match.state).map((player, seat) => [player, sitters[seat]]);
  return saveMatch(match, { notes: { seats: Object.fromEntries(seats) } });
}

/** A match in which red's gun can step on to a hill, next to blue's infantry. */
export function skirmish(gun = 'gun') {
  const units = [
    { id: gun, player: 'red', type: 'artillery', at: '0604' },
    { id: 'foot', player: 'blue', type: 'infantry', at: '0606' },
    { id: 'horse', player: 'blue', type: 'armoured', at: '0210' },
    { id: 'red-hq', player: 'red', type: 'headquarters', at: '0602' },
    { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
  ];
  const position = { toMove: 'red', phase: 'movement', units };
  const options = { period: 'basic', terrain: { hills: ['0605'] }, position };
  return orThrow(startMatch(rulesets.battle, options, 1));
}

export function decide({ ruleset, state, length }, player) {
  const view = ruleset.view(state, player);
  const actions = ruleset.legalActions(state, player);
  return { view, action: heuristic.choose({ ruleset, view, actions, seed: length }) };
}

/** A game between heuristic bots, up to the first decision whose `view` and `action` are wanted. */
export function upTo(ruleset, isWanted, options = firstOptions(ruleset)) {
  let match = orThrow(startMatch(ruleset, options, 1));
  for (;;) {
    const decision = decide(match, ruleset.toAct(match.state)[0]);
    if (isWanted(decision)) return match;
    match = orThrow(play(match, decision.action));
  }
}
