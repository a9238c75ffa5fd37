import type { ViewHeader } from '../../core/engine/definition.js';
import { topFrame } from '../../core/engine/moment.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { boardOf } from './board.js';
import { awaitingMarker } from './jousting/markers.js';
import { isInPlay, knightOf, typeOf } from './knights.js';
import { MARKERS } from './model/names.js';
import {
  ELIMINATED,
  type Frame,
  type Jouster,
  type Knight,
  type TournamentState as State,
} from './model/state.js';
import type { TournamentView } from './model/view.js';
import { phaseOf } from './sequence.js';
import { championOf } from './victory.js';

function decisionOf(state: State, viewer: string): TournamentView['decision'] {
  const frame = topFrame(state);
  switch (frame.kind) {
    case 'throw':
      return { kind: 'roll' };
    case 'joust':
      return { kind: 'choose-target', units: awaitingMarker(state, frame, viewer) };
    case 'knock-out':
    case 'opening-joust':
      return null;
    default:
      return { kind: frame.kind };
  }
}

const identityOf = ({ id, player, tent, prowess }: Knight) => ({ id, player, tent, prowess });

/** The game's one secret is a face-down target marker (§6). */
export function view(state: State, header: ViewHeader): TournamentView {
  const { viewer, toAct } = header;
  const { rules, turn, toMove, knights } = state;
  const [phase, frame] = [phaseOf(state), topFrame(state)];
  const inPlay = knights.filter(isInPlay);
  const { label } = boardOf(state).grid;
  const seen = ({ unit, marker }: Jouster) => ({
    unit,
    chosen: marker !== null,
    marker: knightOf(state, unit).player === viewer ? marker : null,
  });
  const stamped = (stamp: 'movedOn' | 'spentOn') =>
    inPlay.filter((knight) => phase.kind === 'melee' && knight[stamp] === turn).map(({ id }) => id);

  return {
    ...header,
    turn,
    phase: phase.kind,
    decision: viewer !== null && toAct.includes(viewer) ? decisionOf(state, viewer) : null,
    rules,
    toMove,
    units: inPlay.map((knight) => ({
      ...identityOf(knight),
      type: typeOf(knight),
      at: label(knight.cell),
    })),
    eliminated: knights.filter((knight) => !isInPlay(knight)).map(identityOf),
    contenders: frame.kind === 'throw' ? frame.contenders : [],
    holder: phase.kind === 'challenge' ? phase.holder : null,
    lastBeaten: phase.kind === 'challenge' ? phase.lastBeaten : null,
    joust: frame.kind === 'joust' ? [seen(frame.first), seen(frame.second)] : null,
    ...(frame.kind === 'joust' && frame.missed && { missed: true }),
    first: phase.kind === 'melee' ? phase.first : null,
    ...(phase.kind === 'melee' && phase.quietSince && { quietSince: phase.quietSince }),
    moved: stamped('movedOn'),
    spent: stamped('spentOn'),
    champion: championOf(state),
  };
}

/** The frame of a phase, from what a view or a position says of it. */
export function phaseFrame(
  seen: Pick<TournamentView, 'phase' | 'holder' | 'lastBeaten' | 'first' | 'toMove' | 'quietSince'>,
): Frame {
  const { phase: kind, holder, lastBeaten, quietSince } = seen;
  if (kind === 'challenge') return { kind, holder, lastBeaten };
  if (kind !== 'melee') return { kind };
  return { kind, first: seen.first ?? seen.toMove, ...(quietSince && { quietSince }) };
}

function framesAbove({ contenders, joust, missed }: TournamentView, random: Random): Frame[] {
  if (!joust) return contenders.length > 0 ? [{ kind: 'throw', contenders }] : [];
  const [first, second] = joust.map(({ unit, chosen, marker }) => ({
    unit,
    marker: marker ?? (chosen ? random.pick(MARKERS) : null),
  }));
  return [
    { kind: 'joust', first: required(first), second: required(second), ...(missed && { missed }) },
  ];
}

/** Any marker is possible where the viewer has seen only its back. */
export function determinize(seen: TournamentView, random: Random): Omit<State, 'rng'> {
  const { result, rules, turn, toMove, moved, spent } = seen;
  const { find } = boardOf(seen).grid;
  const knightFrom = (
    unit: TournamentView['eliminated'][number],
    mounted: boolean,
    cell: number,
  ): Knight => {
    const { id, player, tent, prowess } = unit;
    const [movedOn, spentOn] = [moved.includes(id) ? turn : 0, spent.includes(id) ? turn : 0];
    return { id, player, tent, prowess, mounted, cell, movedOn, spentOn };
  };
  const knights = [
    ...seen.units.map((unit) =>
      knightFrom(unit, unit.type === 'mounted', required(find(unit.at), 'the square')),
    ),
    ...seen.eliminated.map((unit) => knightFrom(unit, false, ELIMINATED)),
  ];
  return {
    result,
    rules,
    turn,
    toMove,
    stack: [phaseFrame(seen), ...framesAbove(seen, random)],
    knights,
  };
}
