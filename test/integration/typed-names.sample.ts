// A user's program, which the package's test compiles. Each marked line must fail to compile.
import { orThrow, play, startMatch, undo, undoAs, type Match, type Ruleset } from 'sandtable';
import { simulate } from 'sandtable/analysis';
import {
  battle,
  battleToolkit,
  type BattleAction,
  type BattleEvent,
  type BattleState,
} from 'sandtable/battle';
import { playMatch, random } from 'sandtable/bots';
import { assessFire } from 'sandtable/fieldofbattle';
import { actionOdds } from 'sandtable/odds';
import { locate } from 'sandtable/render';
import { rulesets } from 'sandtable/rulesets';

declare const typed: string;
declare function use(...values: unknown[]): void;
declare function count(...values: number[]): void;

const state = orThrow(battle.setup(battle.scenarios.basic.options, 1));
use(battle.view(state, 'red'), battle.view(state, typed), battle.view(state, null));
// @ts-expect-error A player
battle.view(state, 'rde');
// @ts-expect-error A player in a fork
battle.fork(state, 1).legalActions('rde');
// @ts-expect-error A type of action
battle.legalActions(state, 'red', { type: 'mvoe' });

use(battle.scenarios[typed].options, Object.values(battle.scenarios)[0].options);
use(
  simulate({ ruleset: 'battle', scenario: typed }),
  simulate({ ruleset: typed, scenario: 'any' }),
);
use(simulate({ ruleset: battleToolkit, scenario: 'ancient' }));
// @ts-expect-error A scenario
use(battle.scenarios.basci.options);
// @ts-expect-error A scenario of a run
use(simulate({ ruleset: 'battle', scenario: 'basci' }));

const metrics = battle.metrics(state);
count(metrics.margin, metrics[typed], metrics[`${typed}Losses`], ...Object.values(metrics));
// @ts-expect-error A metric
count(metrics.margn);

use(battle.result(state)?.reason === 'turn-limit', battle.result(state)?.reason === typed);
// @ts-expect-error An ending
use(battle.result(state)?.reason === 'turn-limt');

declare function takeTurn(
  match: Match<BattleState, BattleAction, BattleEvent>,
): Match<BattleState, BattleAction, BattleEvent>;

let match = orThrow(startMatch(battle, { turnLimit: 1 }));
match = takeTurn(orThrow(play(match, { type: 'end-phase', player: 'red' })));
match = orThrow(playMatch(battleToolkit, {}, 1, [battleToolkit.heuristic, random]));
match = orThrow(playMatch(battle, { turnLimit: 1 }, 1, [random, random]));
const [action] = battle.legalActions(state, 'red');
use(
  actionOdds(battleToolkit, state, action),
  locate(battleToolkit, battle.view(state, 'red'), action),
);
use(match.ruleset.view(match.state, 'red').units[0].id, undo(match, typed));
// @ts-expect-error A player of a match
undo(match, 'rde');

const plain: [Ruleset, Ruleset | undefined, Match] = [battle, rulesets[typed], match];
use(plain);

use(battle.setup({ $schema: './battle.schema.json', turnLimit: 1 }, 1));
use(startMatch(battle, { $schema: './battle.schema.json' }));
// @ts-expect-error An option
battle.setup({ turnLimt: 1 }, 1);

for (const ruleset of Object.values(rulesets)) use(ruleset.id);
use(rulesets[typed].promptFacts(battle.view(state, 'red')).details.players);

const undone = undoAs(match, 'red');
if (undone._tag === 'Left' && undone.left.code === 'cannot-undo') {
  use(undone.left.details.reason.length, undone.left.details.reason === 'roll');
  // @ts-expect-error A reason
  use(undone.left.details.reason === 'rol');
}

declare const shot: ReturnType<typeof assessFire>;
if (shot._tag === 'Left' && shot.left.code === 'out-of-range') count(shot.left.details.reach);
