import type { DieSize } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { frameIn, type Advantages } from '../contests.js';
import { rocketDice } from '../fire/rockets.js';
import { shotDice } from '../fire/shot.js';
import { attemptDice } from '../leadership/rally.js';
import { survivalDie } from '../leadership/survival.js';
import { pistolDice, roundDice } from '../melee/rounds.js';
import type { Frame } from '../model/frames.js';
import type { Lookups } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { evasionDice } from '../movement/evasion.js';
import { maneuverDice } from '../movement/maneuver.js';
import { officerDice } from '../movement/move-card.js';
import { eventDice } from '../optional/special-cards.js';
import { leaderlessDice } from '../sequence/army-morale.js';
import { bonusDie } from '../sequence/cards.js';
import { commanderDice } from '../sequence/initiative.js';
import type { Offer } from './advantage-messages.js';
import { marking, pieceOf, type Asked } from './asking.js';
import { ask } from './messages.js';

type Contest = Extract<Frame, { advantage: unknown }>;
type Pair = readonly [DieSize, DieSize | null];

const meleeIn = ({ state }: Lookups) => required(frameIn(state.stack, 'melee'));

/** The die of the side that rolls and any against it, or `null` if the roll has lost its subject. */
function diceOf(lookups: Lookups, frame: Contest, played: Advantages): Pair | null {
  switch (frame.kind) {
    case 'initiative':
    case 'lull':
      return commanderDice(lookups, frame.player, played);
    case 'initiative-bonus':
      return [bonusDie(played[0]), null];
    case 'leaderless-roll':
      return leaderlessDice(played);
    case 'movement-roll':
      return officerDice(lookups, frame, played);
    case 'maneuver-roll':
      return maneuverDice(lookups, frame.unit, played);
    case 'evasion-roll':
      return evasionDice(lookups, frame, played);
    case 'shot': {
      if (!lookups.find(frame.target)) return null;
      const [fire, defense] = shotDice(lookups, frame, played);
      return frame.stray ? [defense, fire] : [fire, defense];
    }
    case 'rocket-roll':
      return rocketDice(lookups, frame.unit, played);
    case 'pistols-roll':
      return pistolDice(lookups, meleeIn(lookups), played);
    case 'melee-round':
      return roundDice(lookups, meleeIn(lookups), played);
    case 'rally':
      return attemptDice(lookups, frame, played);
    case 'survival-roll':
      return lookups.officer(frame.officer).lost ? null : [survivalDie(played[0]), null];
    case 'event-roll':
      return eventDice(lookups, frame.card, frame.subject, played);
  }
}

function offerOf(lookups: Lookups, frame: Contest, viewer: Player): Offer {
  const held = lookups.state.armies[viewer].advantages;
  const isRolling = viewer === frame.player;
  const isMatched = frame.advantage[opponentOf(viewer)] === true;
  const [plain, raised] = [false, true].map((plays) =>
    diceOf(lookups, frame, isRolling ? [plays, isMatched] : [isMatched, plays]),
  );
  if (!plain || !raised) return { held, dice: null };
  const own = (pair: Pair) => required(pair[isRolling ? 0 : 1]);
  return {
    held,
    dice: { die: own(plain), raised: own(raised), against: plain[isRolling ? 1 : 0] },
  };
}

/** §7.1 Asks a side whether it plays Tactical Advantage on the roll in hand. */
export function askAdvantage(lookups: Lookups, frame: Contest, viewer: Player): Asked {
  const offer = offerOf(lookups, frame, viewer);
  const piece = (id: string) => pieceOf(lookups, id);
  const mark = (...ids: (string | null)[]) => marking(lookups, ...ids);
  switch (frame.kind) {
    case 'initiative':
      return ask('advantage-initiative', offer);
    case 'initiative-bonus':
      return ask('advantage-operational-initiative', offer);
    case 'lull':
      return ask('advantage-lull', { ...offer, player: frame.player });
    case 'leaderless-roll':
      return ask('advantage-leaderless', { ...offer, player: frame.player });
    case 'movement-roll':
      return ask(
        'advantage-movement',
        { ...offer, command: piece(frame.command) },
        mark(frame.command),
      );
    case 'maneuver-roll':
      return ask('advantage-maneuver', { ...offer, unit: piece(frame.unit) }, mark(frame.unit));
    case 'evasion-roll': {
      const { unit, from } = frame;
      const details = { ...offer, unit: piece(unit), from: piece(from) };
      return ask('advantage-evasion', details, mark(unit, from));
    }
    case 'shot': {
      const { unit, target, stray } = frame;
      const details = { ...offer, unit: piece(unit), target: piece(target), stray };
      return ask('advantage-fire', details, mark(unit, target));
    }
    case 'rocket-roll':
      return ask('advantage-rocket', { ...offer, unit: piece(frame.unit) }, mark(frame.unit));
    case 'pistols-roll':
    case 'melee-round': {
      const { attacker, defender, support, rounds } = meleeIn(lookups);
      const details = { ...offer, unit: piece(attacker.unit), target: piece(defender.unit) };
      const about = mark(attacker.unit, defender.unit, support);
      return frame.kind === 'pistols-roll'
        ? ask('advantage-pistols', details, about)
        : ask('advantage-melee', { ...details, round: rounds + 1 }, about);
    }
    case 'rally': {
      const { officer, unit } = frame;
      const details = { ...offer, officer: piece(officer), unit: piece(unit) };
      return ask('advantage-rally', details, mark(officer, unit));
    }
    case 'survival-roll': {
      const { officer, cause, fatal } = frame;
      const details = { ...offer, officer: piece(officer), cause, fatal };
      return ask('advantage-survival', details, mark(officer));
    }
    case 'event-roll': {
      const { card, subject } = frame;
      return ask('advantage-event', { ...offer, card, subject: piece(subject) }, mark(subject));
    }
  }
}
