import { signsOf } from '../../core/drawing.js';
import { defineRuleset } from '../../core/engine/define-ruleset.js';
import type { RulesetOf } from '../../core/engine/definition.js';
import { resignation } from '../../core/engine/ending.js';
import { canonicalJson } from '../../core/json.js';
import { combatPhase } from './combat/phase.js';
import { retreat } from './combat/retreat.js';
import { BOARD_PROVENANCE, SHIPPED_BOARDS } from './data/board.js';
import { describe } from './describe.js';
import { metrics } from './metrics.js';
import { actionCodec } from './model/actions.js';
import { eventCodec } from './model/events.js';
import type { Siege } from './model/game.js';
import { PLAYERS } from './model/names.js';
import { stateCodec, type SiegeState } from './model/state.js';
import { viewCodec } from './model/view.js';
import { movementPhase } from './movement/phase.js';
import { NAMES } from './naming.js';
import { goal, prompt } from './prompt.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';
import { deployment } from './setup/deployment.js';
import { optionsCodec, type SiegeOptions } from './setup/options.js';
import { setup } from './setup/setup.js';
import { stateOf, view } from './view.js';
import { violations } from './violations.js';
import { weaponsPhase } from './weapons.js';

function provenance({ rules }: SiegeState) {
  const inUse = canonicalJson(signsOf(rules.board));
  const isOurBoard = SHIPPED_BOARDS.some((board) => canonicalJson(signsOf(board)) === inUse);
  return isOurBoard ? [{ ...BOARD_PROVENANCE }] : [];
}

/** Siege!, from Knights at War. The attacker has 40 days to enter a castle and seize its lord. */
export const siege: RulesetOf<Siege, SiegeOptions> = defineRuleset<Siege, SiegeOptions>({
  id: 'siege',
  title: 'Knights at War: Siege!',
  version: 1,
  scenarios,
  codecs: {
    options: optionsCodec,
    state: stateCodec,
    action: actionCodec,
    view: viewCodec,
    event: eventCodec,
  },
  constants: ['rules'],
  sequenceRule: '§5',

  setup,
  players: () => PLAYERS,
  frames: {
    deployment,
    combat: combatPhase,
    retreat,
    movement: movementPhase,
    weapons: weaponsPhase,
  },
  anytime: { actions: { resign: resignation(PLAYERS) } },

  view,
  determinize: stateOf,
  describe,
  names: NAMES,
  prompt,
  goal,
  scene,
  violations,
  metrics,
  provenance,
});
