import { listed } from '../../core/english.js';
import type { ObjectiveZonesView } from '../model/play.js';
import { zoneName } from './naming.js';

/** How the game is won or drawn. */
export function goal({ rules: { sites, holdFor, turnLimit } }: ObjectiveZonesView): string {
  const objectives = sites.filter(({ objective }) => objective).map(({ id }) => zoneName(id));
  const defence =
    turnLimit < holdFor
      ? `. Otherwise the game is drawn after turn ${turnLimit}`
      : `, or by holding out to the end of turn ${holdFor}`;
  return `The attacker wins by holding ${listed(objectives)} at the end of a turn. The defender wins by eliminating all the attacker's infantry${defence}.`;
}
