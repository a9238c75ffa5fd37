import { required } from '../../core/errors.js';
import type { Advantages } from '../contests.js';
import { unitsWithShot } from '../fire/active-fire.js';
import { distance } from '../geometry/points.js';
import { needsRally } from '../leadership/rally.js';
import { roundDice } from '../melee/rounds.js';
import type { Frame } from '../model/frames.js';
import type { FrameOf, Lookups } from '../model/game.js';
import { evasionDice } from '../movement/evasion.js';
import { groupsToMove } from '../movement/move-card.js';
import { strideBy } from '../movement/progress.js';
import { eventDice } from '../optional/special-cards.js';
import { shownLength } from '../refusals.js';
import { mayRaise, mayTurn } from '../sequence/cards.js';
import { commanderDice } from '../sequence/initiative.js';
import { waitingIn } from '../setup/placement.js';
import { marking, pieceOf, type Asked } from './asking.js';
import { ask } from './messages.js';

const UNRAISED: Advantages = [false, false];

const idsOf = (pieces: readonly { id: string }[]): string[] => pieces.map(({ id }) => id);

function ratings(lookups: Lookups, { officers }: FrameOf<'ratings'>): Asked {
  const { id, die, temperament } = lookups.officer(required(officers[0]));
  const unrated = [...lookups.state.units, ...lookups.state.offTable].filter(
    ({ command, combatDie }) => command === id && combatDie === null,
  );
  const due = {
    officer: pieceOf(lookups, id),
    leadership: die === null,
    temperament: temperament === null && lookups.hooks.temperament.length > 0,
    units: unrated.length,
  };
  return ask('rate-officer', due, marking(lookups, id, ...idsOf(unrated)));
}

function muster({ state }: Lookups, { players }: FrameOf<'muster'>): Asked {
  const { grade, morale } = state.armies[required(players[0])];
  return ask('muster', { deck: grade === null, morale: !morale.rolled });
}

function deployment(lookups: Lookups, { player, command }: FrameOf<'deployment'>): Asked {
  const groups = lookups.state.officers
    .filter((officer) => officer.player === player && officer.arrival === null)
    .map(({ id }) => waitingIn(lookups, id))
    .filter((group) => group.length > 0);
  const units = groups.flat().length;
  if (command === null) return ask('deploy-group', { units, groups: groups.length });
  const waiting = idsOf(waitingIn(lookups, command));
  const details = { command: pieceOf(lookups, command), inGroup: waiting.length, units };
  return ask('deploy-unit', details, { pieces: waiting });
}

function turn(lookups: Lookups): Asked {
  const [red, blue] = commanderDice(lookups, 'red', UNRAISED);
  const isLastTurn = lookups.state.turn >= lookups.rules.turnLimit;
  return ask('roll-initiative', { red, blue, isLastTurn });
}

function cards(lookups: Lookups, frame: FrameOf<'cards'>): Asked {
  const { player, points, seized } = frame;
  const firers = unitsWithShot(lookups, player);
  const reloads = firers.filter((id) => lookups.state.reloads.includes(id));
  const terms = {
    firers: firers.length,
    reloads: reloads.length,
    mayRaise: mayRaise(lookups, frame),
  };
  if (!mayTurn(lookups, frame)) return ask('end-initiative', terms);
  if (seized) return ask('seize-lull', {});
  return ask('turn-card', {
    ...terms,
    points,
    cards: lookups.state.armies[player].unturned.length,
  });
}

function routs(lookups: Lookups, { units }: FrameOf<'routs'>): Asked {
  const id = required(units[0]);
  const details = { unit: pieceOf(lookups, id), routers: units.length };
  return ask('roll-rout', details, marking(lookups, id));
}

function moveCard(lookups: Lookups, frame: FrameOf<'move-card'>): Asked {
  const groups = groupsToMove(lookups, frame);
  if (groups.length === 0) {
    return ask('end-move-card', { firers: unitsWithShot(lookups, frame.player).length });
  }
  return ask('activate-group', { groups: groups.length, single: frame.single });
}

function groupMove(lookups: Lookups, frame: FrameOf<'group-move'>): Asked {
  const { segments, wonEven, pace, mayReroll, marches } = frame;
  const command = pieceOf(lookups, frame.command);
  const movers = marches.filter(({ left }) => left > 0).map(({ unit }) => unit);
  const about = marking(lookups, command.id, ...movers);
  if (segments === 0) return ask('group-halted', { command, mayReroll }, about);
  const terms = { segments, wonEven, halfSpeed: pace < 1, mayReroll };
  return ask('move-group', { command, ...terms, units: movers.length }, about);
}

function opportunity(lookups: Lookups, { unit, sides, firers }: FrameOf<'opportunity'>): Asked {
  const targets = (sides ?? [unit]).filter((id) => lookups.find(id));
  const [target = unit] = targets;
  const stride = strideBy(lookups.state.stack, target);
  const details = {
    target: pieceOf(lookups, target),
    firers: required(firers).length,
    moveLeft: stride
      ? Math.max(0, shownLength(distance(stride.from, stride.to) - stride.travelled))
      : 0,
  };
  return ask('opportunity-fire', details, { pieces: targets });
}

function evasion(lookups: Lookups, frame: FrameOf<'evasion'>): Asked {
  const [die, against] = evasionDice(lookups, frame, UNRAISED);
  const details = { unit: pieceOf(lookups, frame.unit), from: pieceOf(lookups, frame.from) };
  return ask('evade', { ...details, die, against }, marking(lookups, frame.unit, frame.from));
}

function melee(lookups: Lookups, frame: FrameOf<'melee'>): Asked {
  const { attacker, defender, support, rounds } = frame;
  const [die, against] = roundDice(lookups, frame, UNRAISED);
  const fight = {
    unit: pieceOf(lookups, attacker.unit),
    target: pieceOf(lookups, defender.unit),
    round: rounds + 1,
    hits: attacker.hits,
    targetHits: defender.hits,
    die,
    against,
  };
  return ask('roll-melee', fight, marking(lookups, attacker.unit, defender.unit, support));
}

function followUp(lookups: Lookups, frame: FrameOf<'follow-up'>): Asked {
  const { unit, town, threat, mayForm } = frame;
  const earned = { distance: shownLength(frame.distance), town, mayTurn: threat !== null, mayForm };
  const about = { pieces: [unit], cells: town === null ? [] : [town] };
  return ask('follow-up', { unit: pieceOf(lookups, unit), ...earned }, about);
}

function leadershipCard(lookups: Lookups, frame: FrameOf<'leadership-card'>): Asked {
  if (!frame.rallying) return ask('maneuver', {});
  const shaken = lookups
    .unitsOf(frame.player)
    .filter((unit) => needsRally(unit) && !frame.rallied.includes(unit.id));
  return ask('rally', { shaken: shaken.length }, { pieces: idsOf(shaken) });
}

function officerEvasion(lookups: Lookups, frame: FrameOf<'officer-evasion'>): Asked {
  const { officer } = frame;
  const details = { officer: pieceOf(lookups, officer), distance: lookups.scaled(frame.distance) };
  return ask('evade-officer', details, { pieces: [officer] });
}

function event(lookups: Lookups, { card, subjects }: FrameOf<'event'>): Asked {
  const id = required(subjects[0]);
  const [die, against] = eventDice(lookups, card, id, UNRAISED);
  return ask('roll-event', { card, subject: pieceOf(lookups, id), die, against }, { pieces: [id] });
}

/** The prompt of each kind of decision, apart from the offers of Tactical Advantage. */
export const DECISIONS: {
  readonly [Kind in Frame['kind']]?: (lookups: Lookups, frame: FrameOf<Kind>) => Asked;
} = {
  ratings,
  muster,
  deployment,
  turn,
  'choose-order': (_lookups, { points }) => ask('choose-order', { points }),
  cards,
  'fight-on': () => ask('fight-on', {}),
  routs,
  'move-card': moveCard,
  'group-move': groupMove,
  opportunity,
  evasion,
  'melee-card': (_lookups, { frenzied }) => ask(frenzied ? 'frenzied-charge' : 'melee-card', {}),
  melee,
  'follow-up': followUp,
  'leadership-card': leadershipCard,
  reform: (lookups, { unit }) =>
    ask('reform', { unit: pieceOf(lookups, unit) }, { pieces: [unit] }),
  'officer-evasion': officerEvasion,
  event,
  sniper: () => ask('snipe', {}),
  wildcard: () => ask('wildcard', {}),
};
