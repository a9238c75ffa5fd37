import type { HexBoard } from '../board.js';
import type { Fault, Mendable } from './mending.js';

/*
 * A combat of several units for several hexes can always be split in two. So a front can be
 * divided if it can be divided into combats of two kinds: one unit that claims a row of hexes, and
 * any number of units against one hex.
 *
 * Only the claims are searched for. Each hex without one needs a leader of its own among the units
 * without one, which is a bipartite matching. Any unit that is left over joins a leader beside it.
 */

/** The combats still owed: each attacker's id, with the cells that it could attack. */
export type Front = ReadonlyMap<string, readonly number[]>;

/** An attacker next to a defended hex. */
export interface Contact {
  readonly unit: Attacker;
  readonly hex: Target;
  /** The unit's contacts whose hexes form an unbroken row with this one's, itself included. */
  row: readonly Contact[];
  isClaimed: boolean;
}

interface Party {
  readonly contacts: Contact[];
  /** Whether the plan has to find it a combat. */
  isOwed: boolean;
  /** Whether it has had its combat, and so is out of the plan. */
  hasFought: boolean;
  /** The contact by which a unit leads the combat for a hex. */
  lead: Contact | null;
}

export interface Attacker extends Party {
  readonly id: string;
}

export interface Target extends Party {
  readonly cell: number;
}

const isOpen = ({ unit, hex }: Contact): boolean => !unit.hasFought && !hex.hasFought;
const isClaimable = (contact: Contact): boolean => contact.row.length > 1 && isOpen(contact);
const claimOf = ({ contacts }: Party) => contacts.find(({ isClaimed }) => isClaimed);

function dropLead({ lead }: Party): void {
  if (lead) lead.unit.lead = lead.hex.lead = null;
}

/** Who attacks which hexes of a front, and what is still wrong with that. */
export class Plan implements Mendable<Contact> {
  readonly units = new Map<string, Attacker>();
  readonly hexes = new Map<number, Target>();
  /** Those that a change may have left at fault. */
  private readonly suspects = new Set<Attacker | Target>();

  constructor(
    private readonly board: HexBoard,
    front: Front,
  ) {
    for (const [id, cells] of front) {
      const unit: Attacker = { id, contacts: [], isOwed: false, hasFought: false, lead: null };
      this.units.set(id, unit);
      for (const cell of cells) {
        const contact = { unit, hex: this.hexAt(cell), row: [], isClaimed: false };
        unit.contacts.push(contact);
        contact.hex.contacts.push(contact);
      }
      for (const contact of unit.contacts) contact.row = this.rowFrom(contact, unit.contacts);
    }
  }

  hexAt(cell: number): Target {
    const known = this.hexes.get(cell);
    const hex = known ?? { cell, contacts: [], isOwed: false, hasFought: false, lead: null };
    this.hexes.set(cell, hex);
    return hex;
  }

  isOn({ isClaimed }: Contact): boolean {
    return isClaimed;
  }

  flip(contact: Contact): void {
    contact.isClaimed = !contact.isClaimed;
    this.review(contact.unit);
    this.review(contact.hex);
  }

  /** Has a unit or a hex looked at afresh, with all that leant on it. */
  review(party: Attacker | Target): void {
    this.suspects.add(party);
    if (party.lead) this.suspects.add(party.lead.hex);
    if ('cell' in party) for (const { unit } of party.contacts) this.suspects.add(unit);
    dropLead(party);
  }

  *faults(): Iterable<Fault<Contact>> {
    for (const party of this.suspects) {
      const fault = 'cell' in party ? this.faultOfHex(party) : this.faultOfUnit(party);
      if (fault) yield fault;
      else this.suspects.delete(party);
    }
  }

  private touches(row: readonly Contact[], { hex }: Contact): boolean {
    return row.some((member) => this.board.areAdjacent(member.hex.cell, hex.cell));
  }

  private rowFrom(first: Contact, among: readonly Contact[]): Contact[] {
    const row = [first];
    for (;;) {
      const next = among.find((other) => !row.includes(other) && this.touches(row, other));
      if (!next) return row;
      row.push(next);
    }
  }

  /** A unit's claims must be unbroken, and one without any needs an unclaimed hex beside it. */
  private faultOfUnit(unit: Attacker): Fault<Contact> | null {
    const first = claimOf(unit);
    if (first) return this.gapIn(first);
    if (unit.hasFought || !unit.isOwed) return null;
    const open = unit.contacts.filter(isOpen);
    if (open.some(({ hex }) => !claimOf(hex))) return null;
    return [...open.flatMap(({ hex }) => claimOf(hex) ?? []), ...open.filter(isClaimable)];
  }

  private gapIn(first: Contact): Fault<Contact> | null {
    const claims = first.unit.contacts.filter(({ isClaimed }) => isClaimed);
    const joined = this.rowFrom(first, claims);
    const apart = claims.find((claim) => !joined.includes(claim));
    if (!apart) return null;
    const bridges = apart.row.filter(
      (other) => !other.isClaimed && isOpen(other) && this.touches(joined, other),
    );
    return [...bridges, first, apart];
  }

  /** A hex is claimed once at most, and needs a leader if it is not. */
  private faultOfHex(hex: Target): Fault<Contact> | null {
    const claims = hex.contacts.filter(({ isClaimed }) => isClaimed);
    if (claims.length > 0) return claims.length > 1 ? claims.slice(0, 2) : null;
    return hex.lead || hex.hasFought || !hex.isOwed ? null : findLeader(hex);
  }
}

/** Gives a hex a leader, if need be one from another hex that can find a new one in turn. */
function findLeader(start: Target): Fault<Contact> | null {
  /** The hexes that want a leader, each with the contact that would take away its present one. */
  const wanting = new Map<Target, Contact | undefined>([[start, undefined]]);
  for (const hex of wanting.keys()) {
    for (const contact of hex.contacts) {
      const { lead, hasFought } = contact.unit;
      if (lead && !wanting.has(lead.hex)) wanting.set(lead.hex, contact);
      if (lead || hasFought || claimOf(contact.unit)) continue;
      for (let next: Contact | undefined = contact; next; next = wanting.get(next.hex)) {
        next.unit.lead = next.hex.lead = next;
      }
      return null;
    }
  }
  return shortageAmong(wanting);
}

/** These hexes outnumber their leaders. One must claim two of them, or a claimant must turn to them. */
function shortageAmong(hexes: ReadonlyMap<Target, unknown>): Fault<Contact> {
  const remedies = new Set<Contact>();
  for (const hex of hexes.keys()) {
    for (const contact of hex.contacts.filter(isOpen)) {
      const claim = claimOf(contact.unit);
      const helps = claim
        ? contact.row.includes(claim)
        : contact.row.some((other) => other !== contact && hexes.has(other.hex));
      if (helps) remedies.add(contact);
      if (claim) remedies.add(claim);
    }
  }
  return [...remedies];
}
