import { inWords } from '../core/english.js';
import { refuser, type RefusalsIn } from '../core/refusals.js';

type Who = { unit: string };
type Both = Who & { target: string };
/** How far away a target is, and the weapon's least and greatest range, in the inches of the table. */
type Ranges = { range: number; least: number; reach: number };
type Leader = { officer: string };
type Drawn = Who & { formation: string };

const BOUNDS = new Map([
  ['table-edge', 'the edge of the table'],
  ['river-bank', 'the bank'],
  ['dry-land', 'the land'],
]);

/** What is in the way: the id of a unit or of a piece of terrain, or one of the bounds. */
const obstacle = (by: string): string => BOUNDS.get(by) ?? by;

/** Every way in which the rules of Field of Battle say no. */
const MESSAGES = {
  'unknown-unit': ({ unit }: Who) => `There is no unit "${unit}" that could do that.`,
  'unknown-target': ({ target }: { target: string }) =>
    `There is no enemy unit "${target}" on the table.`,
  'unknown-officer': ({ officer }: Leader) => `There is no officer "${officer}" who could do that.`,
  'unknown-town': ({ town }: { town: string }) => `There is no town section "${town}".`,
  'not-a-choice': ({ choice }: { choice: string }) => `"${choice}" is not among the choices.`,
  charging: ({ unit }: Who) => `${unit} is in an uncontrolled charge.`,
  routed: ({ unit }: Who) => `${unit} is routing.`,

  'outside-zone': ({ piece }: { piece: string }) => `${piece} may not be placed there.`,
  'near-enemy': ({ unit }: Who) => `${unit} would be placed too near the enemy.`,
  'other-group': ({ unit, command }: Who & { command: string }) =>
    `${unit} is not in the command group of ${command}, which is the one in hand.`,
  'already-placed': ({ officer }: Leader) => `${officer} has been placed already.`,
  'units-to-deploy': () => 'There is still room for units that have yet to be deployed.',
  'battery-apart': ({ unit }: Who) => `${unit} must touch another battery of its grand battery.`,

  'points-left': ({ points }: { points: number }) =>
    `There are initiative points left to spend: ${points}.`,
  'no-points': () => 'There is no initiative point left, or no card to turn.',
  'card-not-turned': () =>
    'A side that wins a Lull must turn its card before it does anything else.',
  'no-operational-initiative': () => 'This army has no Operational Initiative to use now.',

  'already-activated': ({ officer }: Leader) => `The group of ${officer} has had its move.`,
  'one-group-only': () => 'Only one command group may move on this card.',
  leaderless: ({ officer }: Leader) => `The post of ${officer} is empty.`,
  'not-arrived': ({ officer }: Leader) => `The group of ${officer} has no unit that could move.`,
  'too-late-to-roll': () => 'The commander may roll for one group a card, before it does anything.',
  'out-of-command': ({ piece, officer }: Leader & { piece: string }) =>
    `${piece} is outside the command radius of ${officer}.`,
  'no-segments': ({ piece }: { piece: string }) => `${piece} has no move left for that.`,
  immobile: ({ unit, formation }: Drawn) =>
    `${unit} cannot move that way in its formation (${inWords(formation)}).`,
  'in-town': ({ unit }: Who) => `${unit} is in a town section.`,
  'too-far': ({ piece, reach }: { piece: string; reach: number }) =>
    `${piece} can go only ${reach}" that way.`,
  blocked: ({ unit, by, reach }: Who & { by: string; reach: number }) =>
    `${unit} is stopped by ${obstacle(by)} after ${reach}".`,
  'off-table': ({ piece }: { piece: string }) => `${piece} would not be wholly on the table.`,
  'no-room': ({ piece, by }: { piece: string; by: string }) =>
    `${piece} would overlap ${obstacle(by)}.`,
  'no-change': ({ piece }: { piece: string }) => `That would leave ${piece} as it is.`,
  'cannot-close': ({ unit, target }: Both) =>
    `Moving straight ahead does not bring ${unit} to that range from ${target}.`,
  'cannot-contact': ({ unit, target }: Both) => `${unit} cannot bring its front against ${target}.`,
  'no-contact': ({ unit }: Who) =>
    `On this card ${unit} may move only to bring its front against an enemy.`,
  'needs-won-even': () => 'That needs a movement roll that was won with an even face.',
  'formation-barred': ({ unit, formation }: Drawn) =>
    `${unit} cannot take that formation (${inWords(formation)}) here.`,
  'facing-barred': ({ unit }: Who) => `${unit} cannot end that maneuver facing or placed so.`,
  'far-from-horses': ({ unit }: Who) => `${unit} must go back to its horses to mount.`,
  'inner-battery': ({ unit }: Who) => `${unit} is not on a flank of its grand battery.`,
  'foot-only': ({ unit }: Who) => `${unit} is neither infantry nor dismounted cavalry.`,
  'not-at-town': ({ unit, town }: Who & { town: string }) =>
    `${unit} would not be touching ${town}.`,
  'not-a-square': ({ unit }: Who) =>
    `${unit} is not in a closed square of units that could do that.`,

  'cannot-fire': ({ unit }: Who) => `${unit} has no weapon that it can fire as it stands.`,
  'fire-marker': ({ unit }: Who) => `${unit} is marked as having fired.`,
  'no-ammunition': ({ unit }: Who) => `${unit} is out of ammunition.`,
  'out-of-range': ({ unit, target, range, least, reach }: Both & Ranges) =>
    `${target} is ${range}" away, and the range of ${unit} is ${least > 0 ? `${least}"` : 'up'} to ${reach}".`,
  'out-of-arc': ({ unit, target }: Both) => `Too little of ${target} is in the arc of ${unit}.`,
  'out-of-sight': ({ unit, target }: Both) => `${unit} has no line of sight to ${target}.`,
  'passive-target': ({ target }: { target: string }) => `${target} is not the unit that is acting.`,
  'not-on-the-way': ({ target }: { target: string }) =>
    `${target} does not stand clear at that point of what is left of its move.`,

  'cannot-attack': ({ unit, target }: Both) => `${unit} may not start a melee with ${target}.`,
  'barred-by-house-rule': ({ unit, target }: Both) =>
    `A house rule keeps ${unit} from attacking ${target}.`,
  'not-in-contact': ({ unit, target }: Both) => `The front of ${unit} does not touch ${target}.`,
  'no-immediate-melee': ({ unit }: Who) => `${unit} may not make an immediate melee.`,
  'already-acted': ({ piece }: { piece: string }) => `${piece} has done that on this card.`,

  'rallies-over': () => 'Rallies must all come before the first maneuver.',
  'officer-stopped': ({ officer }: Leader) => `${officer} has rolled a 1 on this card.`,
  'nothing-to-rally': ({ unit }: Who) => `${unit} is ordered and at full strength.`,
  'commander-busy': ({ unit }: Who) => `The commander has attended to ${unit} on this card.`,
};

/** The codes of Field of Battle's own refusals. */
export type FieldOfBattleErrorCode = keyof typeof MESSAGES;

/** The code and the details of each of those refusals. */
export type FieldOfBattleRefusal = RefusalsIn<typeof MESSAGES>;

export const refuse = refuser(MESSAGES);

/** A length as a refusal gives it: in hundredths of an inch, and never more than it is. */
export const shownLength = (inches: number): number => Math.floor(inches * 100 + 0.01) / 100;
