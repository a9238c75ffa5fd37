import { cachedByIdentity, memoized } from '../../core/cache.js';
import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { frozenCopy, tabulate } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import { determinize as determinizeBattle } from '../knowledge/determinize.js';
import * as battle from '../knowledge/view.js';
import { PLAYERS } from '../model/names.js';
import { entryPointsOf } from './battlefields/squares.js';
import { isBattleEvent } from './describe.js';
import { profileIn } from './lookups.js';
import type { SeasonOfBattleEvent } from './model/events.js';
import type { Engagement, Regiment, RosterUnit } from './model/pieces.js';
import type { Campaign, SeasonOfBattleView } from './model/state.js';

type OffBoard = NonNullable<Engagement['sides']['red']['offBoard']>;

function withOffBoard(
  engagement: Engagement,
  change: (group: OffBoard, player: (typeof PLAYERS)[number]) => OffBoard,
): Engagement {
  const sides = tabulate(PLAYERS, (player) => {
    const side = engagement.sides[player];
    return { ...side, offBoard: side.offBoard && change(side.offBoard, player) };
  });
  return { ...engagement, sides };
}

const EVERYONE = 'everyone';

const UNKNOWN = { quality: null, combatDie: null, defenseDie: null, fullIntegrity: null };

/** The units, with the quality `shown` of one side's, of nobody's or of everyone's. */
function rosterOf(units: Campaign['units'], shown: string | null): RosterUnit[] {
  return units.map((unit) => ({
    ...unit,
    rated: unit.combatDie !== null,
    ...(shown !== EVERYONE && unit.player !== shown && UNKNOWN),
  }));
}

/** The campaign's units stay the same through a whole battle. */
const rostersOf = cachedByIdentity((units: Campaign['units']) =>
  memoized((shown: string | null) => frozenCopy(rosterOf(units, shown))),
);

/** §11.91 An army need not show the quality of its units. */
function unitsSeen({ rules, units }: Campaign, viewer: string | null): readonly RosterUnit[] {
  const shown = rules.rosters === 'secret' ? viewer : EVERYONE;
  // House rules take views of a fork, whose units change in place.
  return Object.isFrozen(units) ? rostersOf(units)(shown) : rosterOf(units, shown);
}

function guessUnit({ rules }: SeasonOfBattleView, seen: RosterUnit, random: Random): Regiment {
  const { rated, ...unit } = seen;
  const quality = unit.quality ?? random.pick(['raw', 'regular', 'regular', 'crack'] as const);
  return {
    ...unit,
    quality,
    combatDie: unit.combatDie ?? (rated ? random.pick(['D8', 'D10', 'D12'] as const) : null),
    defenseDie: unit.defenseDie ?? rules.charts.defenseDice[quality],
    fullIntegrity: unit.fullIntegrity ?? profileIn(rules, unit).integrity,
  };
}

/** §11.61 An off-board group's distance and place of arrival are its own side's secret. */
export function view(state: Campaign & { rng?: unknown }, header: ViewHeader): SeasonOfBattleView {
  const { viewer, toAct } = header;
  const { rng: _rng, stack, engagement, ...campaign } = state;
  return {
    ...campaign,
    ...header,
    units: unitsSeen(state, viewer),
    engagement:
      engagement &&
      withOffBoard(engagement, (group, player) =>
        player === viewer ? group : { ...group, segments: null, at: null },
      ),
    battle:
      state.battle && battle.view(state.battle, { viewer, toAct, result: state.battle.result }),
    pending: stack,
    decision: viewer !== null && toAct.includes(viewer) ? topFrame(state) : null,
  };
}

export function determinize(seen: SeasonOfBattleView, random: Random): Campaign {
  const { viewer: _viewer, toAct: _toAct, decision: _decision, ...known } = seen;
  const { pending, engagement, ...campaign } = known;
  return {
    ...campaign,
    units: seen.units.map((unit) => guessUnit(seen, unit, random)),
    engagement:
      engagement &&
      withOffBoard(engagement, (group, player) => ({
        ...group,
        segments: group.segments ?? 1 + random.below(10),
        at:
          group.at ??
          (group.placed ? random.pick(entryPointsOf(seen.rules, engagement, player)) : null),
      })),
    battle: seen.battle && determinizeBattle(seen.battle, random),
    stack: pending,
  };
}

export function viewEvent(
  event: SeasonOfBattleEvent,
  viewer: string | null,
): SeasonOfBattleEvent | null {
  if (isBattleEvent(event)) return battle.viewEvent(event, viewer);
  if (event.type === 'unit-graded') return event.secret && event.player !== viewer ? null : event;
  const isSecret = event.type === 'distance-rolled' || event.type === 'entry-noted';
  return isSecret && event.player !== viewer ? null : event;
}

/** The end of a played battle shows both armies' morale. A report shows nothing, so a slip can be undone. */
export function isIrreversible(event: SeasonOfBattleEvent): boolean {
  if (event.type === 'battle-ended') return !event.reported;
  return isBattleEvent(event) && battle.isIrreversible(event);
}
