import { castleOf } from '../board/castle.js';
import type { SiegeState, Unit } from '../model/state.js';

/** §3 Only a man who has fought his way into the donjon can seize de Fender. */
export function isInDonjon({ rules }: SiegeState, { at }: Unit): boolean {
  return castleOf(rules).donjon.includes(at);
}

/** §3 Whether de Fender stands in a man's only way to come at him inside the donjon. */
export function barsTheOnlyDoor({ rules }: SiegeState, deFender: Unit, man: Unit): boolean {
  const { donjon, waysFrom, contactsOf } = castleOf(rules);
  const reached = new Set([man.at]);
  for (const cell of reached) {
    for (const { to, engine, gate } of waysFrom(cell)) {
      if (!engine && !gate && to !== deFender.at) reached.add(to);
    }
  }
  return !contactsOf(deFender.at).some(({ to }) => donjon.includes(to) && reached.has(to));
}
