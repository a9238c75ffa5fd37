import { required } from '../../core/errors.js';
import type { HexBoard } from '../board.js';
import { mend } from './mending.js';
import { Plan, type Attacker, type Front, type Target } from './plan.js';

/**
 * The division of a front into combats, each of some attackers against an unbroken group of hexes
 * that all of them touch. One division is kept, and mended around each question that is put to it.
 */
export class Division {
  private readonly plan: Plan;

  /** At first no hex has to be attacked, and no unit has to attack. */
  constructor(board: HexBoard, front: Front) {
    this.plan = new Plan(board, front);
  }

  /** The division in which every unit and hex of a front has its combat, if there is one. */
  static of(board: HexBoard, front: Front): Division | null {
    const division = new Division(board, front);
    const { hexes, units } = division.plan;
    const isWhole = [...hexes.values(), ...units.values()].every((party) => division.owe([party]));
    return isWhole ? division : null;
  }

  /** Has all of some cells attacked as well, or says that they cannot be and stays as it was. */
  takeOn(cells: readonly number[]): boolean {
    return this.owe(cells.map((cell) => this.plan.hexAt(cell)));
  }

  /** Whether a combat leaves a division of the rest. Those who may yet join it need no other. */
  allows(
    attackers: readonly string[],
    targets: readonly number[],
    mayJoin: readonly string[],
  ): boolean {
    const { plan } = this;
    const hexes = targets.map((cell) => plan.hexAt(cell));
    const fighting = [...attackers.map((id) => required(plan.units.get(id))), ...hexes];
    const contacts = [...new Set(fighting.flatMap((party) => party.contacts))];
    const claims = contacts.filter(({ isClaimed }) => isClaimed);
    const joiners = mayJoin.map((id) => required(plan.units.get(id)));
    const suppose = (isFought: boolean): void => {
      for (const unit of joiners) unit.isOwed = !isFought;
      for (const party of fighting) {
        party.hasFought = isFought;
        plan.review(party);
      }
    };

    for (const claim of claims) plan.flip(claim);
    suppose(true);
    const isAllowed = mend(plan);
    suppose(false);
    // The plan keeps a combat that is allowed, since the next question is mostly about one close by.
    const [leader] = fighting;
    const row = leader?.contacts.filter(({ hex }) => hexes.length > 1 && hexes.includes(hex));
    for (const claim of isAllowed ? (row ?? []) : claims) plan.flip(claim);
    return isAllowed;
  }

  private owe(parties: readonly (Attacker | Target)[]): boolean {
    const fresh = parties.filter(({ isOwed }) => !isOwed);
    const mark = (isOwed: boolean): void => {
      for (const party of fresh) {
        party.isOwed = isOwed;
        this.plan.review(party);
      }
    };
    mark(true);
    const isMended = mend(this.plan);
    if (!isMended) mark(false);
    return isMended;
  }
}
