// Times each call by itself, through the phases of a game.
import { createRandom, loadMatch, orThrow, play, saveMatch, startMatch } from 'sandtable';
import { heuristic } from 'sandtable/bots';
import { renderers } from 'sandtable/render';

/** A game is left after so many actions, or once all its calls have taken so many seconds. */
const [MOST_ACTIONS, MOST_SECONDS] = [1500, 5];

const isEnding = ({ type }) => /^(end-|pass$|done$)/.test(type);

/**
 * Plays the opening of a game, and tells `record` the processor seconds that each call takes. The
 * heuristic, a random action and the end of the phase take turns at each kind of decision, so as to
 * get through the phases.
 */
export function timeCalls(ruleset, options, record) {
  const random = createRandom(1);
  let [kind, spent] = ['start', 0];
  function timed(call, run) {
    const start = process.cpuUsage();
    const result = run();
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    spent += seconds;
    record({ call, kind, seconds });
    return result;
  }

  let match = timed('setup', () => orThrow(startMatch(ruleset, options, 1)));
  const seen = new Map();
  for (
    let seed = 0;
    seed < MOST_ACTIONS && spent < MOST_SECONDS && !ruleset.result(match.state);
    seed++
  ) {
    const { state } = match;
    const [player] = ruleset.toAct(state);
    const actions = timed('legalActions', () => ruleset.legalActions(state, player));
    kind = `${player}: ${[...new Set(actions.map(({ type }) => type))].sort().join(' ')}`;
    const visits = seen.get(kind) ?? 0;
    seen.set(kind, visits + 1);

    const view = timed('view', () => ruleset.view(state, player));
    const ways = [
      () => timed('heuristic', () => heuristic.choose({ ruleset, view, actions, seed })),
      () => random.pick(actions),
      () => actions.findLast(isEnding) ?? random.pick(actions),
    ];
    const action = ways[visits % ways.length]();
    if (visits < ways.length) {
      timed('preview', () => ruleset.preview(view, action));
      timed('outcomes', () => ruleset.outcomes(state, action));
    }
    if (visits === 0) timed('determinize', () => ruleset.determinize(view, seed));
    match = timed('apply', () => orThrow(play(match, action)));
  }
  timed('picture', () => renderers[ruleset.id](ruleset.view(match.state, null)));
  const text = timed('saveMatch', () => saveMatch(match));
  timed('loadMatch', () => orThrow(loadMatch(ruleset, text)));
}
