import { topFrame } from '../../core/engine/moment.js';
import type { Random } from '../../core/random.js';
import { guessPicks } from '../../core/secret-choice.js';
import { tacticians, tacticsOf } from '../combat/tactics.js';
import { boardOf } from '../map/board.js';
import type { Frame } from '../model/frames.js';
import type { Lookups, LookUp } from '../model/game.js';
import { COUNTER_OFFERS, OFFERS, PLAYERS, type Player } from '../model/names.js';
import type { KriegspielState, KriegspielView } from '../model/state.js';
import { lookupsOf } from '../optional/catalogue.js';
import { isInForce } from '../optional/hooks.js';
import { isMarked, markersFor } from '../optional/nuclear/strike.js';
import { negotiators } from '../optional/peace/talks.js';
import { alternatePow, campSites } from '../optional/prisoners/alternate.js';
import { checkPlace, deployable } from '../setup/deployment.js';
import { onBoard } from '../units.js';
import { controlLetters } from './control.js';
import { isScreened } from './view.js';

/** The game as far as the view shows it. */
export function knownState(view: KriegspielView, random: Random): KriegspielState {
  const { viewer: _viewer, toAct: _toAct, decision: _decision, pending, control, ...table } = view;
  return {
    rng: random.position(),
    stack: pending,
    control: controlLetters(boardOf(view), control),
    ...table,
  };
}

/** §2 Makes up the deployment of a faction that has finished behind the divider. */
function withDeployment(state: KriegspielState, player: Player, random: Random): KriegspielState {
  const lookups = lookupsOf(state);
  const units = deployable(lookups, player);
  if (units.length > 0) {
    const unit = random.pick(units);
    const cell =
      random
        .shuffled(lookups.board.homeland[player])
        .find((each) => !checkPlace(lookups, unit, each)) ?? 0;
    const placed = {
      units: [...state.units, onBoard(unit, lookups.board.label(cell))],
      offBoard: state.offBoard.filter((other) => other !== unit),
    };
    return withDeployment({ ...state, ...placed }, player, random);
  }
  if (!isInForce(lookups, alternatePow)) return state;
  const faction = state.factions[player];
  const sites = campSites(lookups, player);
  const camp =
    sites.length > 0
      ? lookups.board.label(random.pick(sites))
      : (state.rules.maps[player].installations.camp ?? null);
  return {
    ...state,
    factions: { ...state.factions, [player]: { ...faction, sites: { ...faction.sites, camp } } },
  };
}

/** Fills in the secret picks of those who have made theirs. */
function withPicks(lookups: Lookups, frame: Frame, view: KriegspielView, random: Random): Frame {
  const { state } = lookups;
  const guess = <Pick extends string>(
    picks: Partial<Record<Player, Pick>>,
    pickers: readonly Player[],
    choicesOf: (player: Player) => readonly Pick[],
  ) => guessPicks(picks, pickers, view, (player) => random.pick(choicesOf(player)));
  if (frame.kind === 'tactics') {
    const choicesOf = (player: Player) => tacticsOf(lookups, player);
    return { ...frame, picks: guess(frame.picks, tacticians(lookups), choicesOf) };
  }
  if (frame.kind === 'talks') {
    const choicesOf = (player: Player) => (player === state.toMove ? OFFERS : COUNTER_OFFERS);
    return { ...frame, picks: guess(frame.picks, negotiators(lookups), choicesOf) };
  }
  if (frame.kind === 'strike' && isMarked(frame)) {
    const choicesOf = (player: Player) => markersFor(lookups, player, frame);
    return { ...frame, picks: guess(frame.picks, PLAYERS, choicesOf) };
  }
  return frame;
}

export function determinize(view: KriegspielView, random: Random, lookUp: LookUp): KriegspielState {
  const state = knownState(view, random);
  const frame = topFrame(state);
  if (frame.kind === 'deployment' && isScreened(frame)) {
    const finished = PLAYERS.filter(
      (player) => player !== view.viewer && !frame.pending.includes(player),
    );
    return finished.reduce((guess, player) => withDeployment(guess, player, random), state);
  }
  return { ...state, stack: state.stack.with(-1, withPicks(lookUp(state), frame, view, random)) };
}
