import { required } from '../../core/errors.js';
import type { Prompt } from '../../core/prompt-facts.js';
import { volleysOf } from '../arithmetic/sector-fight.js';
import type { FrameOf } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { ObjectiveZonesView } from '../model/play.js';
import { openingsOf } from './allocation.js';
import { chargeableZones } from './charges.js';
import { fightIn } from './fights.js';
import { shotsOf } from './fire.js';
import { lookupsOf, type Lookups } from './lookups.js';
import { nextVictims } from './losses.js';
import { isCaught, moversOf } from './movement.js';
import { ask, type ObjectiveZonesPrompt } from './prompt-messages.js';

type Asked = Prompt<ObjectiveZonesPrompt>;

function askCharge(lookups: Lookups, frame: FrameOf<'charges'>): Asked {
  const zones = chargeableZones(lookups, frame);
  return zones.length > 0 ? ask('charge', { zones }, { cells: zones }) : ask('no-charges', {});
}

function askMove(lookups: Lookups, frame: FrameOf<'movement'>): Asked {
  const movers = moversOf(lookups, frame);
  if (movers.length === 0) return ask('no-moves', {});
  const caught = movers.filter((unit) => isCaught(lookups, unit)).map(({ id }) => id);
  const details = {
    units: movers.length,
    engaged: movers.filter((unit) => lookups.isEngaged(unit)).length,
    attrition: lookups.rules.tables.attrition,
    caught: caught.length,
  };
  return ask('move', details, { pieces: caught });
}

function askFire(lookups: Lookups, frame: FrameOf<'fire'>): Asked {
  const pieces = shotsOf(lookups, frame.player, frame).map(
    (shots) => required(shots.actionAt(0)).unit,
  );
  if (pieces.length === 0) return ask('no-shots', {});
  const code = lookups.state.phase === 'initial-fire' ? 'initial-fire' : 'secondary-fire';
  return ask(code, { units: pieces.length }, { pieces });
}

function askAllocation(lookups: Lookups, frame: FrameOf<'allocation'>, player: Player): Asked {
  const { zone, picks } = frame;
  const openings = openingsOf(lookups, zone, player, picks[player]);
  const pieces = openings.filter(({ sectors }) => sectors.length > 0).map(({ unit }) => unit);
  const about = { pieces, cells: [zone] };
  if (pieces.length === 0) return ask('confirm-allocation', { zone }, about);
  return ask(openings[0]?.isDue ? 'allocate' : 'reinforce', { zone, units: pieces.length }, about);
}

function askMelee(lookups: Lookups, frame: FrameOf<'fights'>, player: Player): Asked {
  const { tables } = lookups.rules;
  const { zone, sector, attackers, defenders, facts } = fightIn(lookups, frame, player);
  const details = {
    zone,
    sector,
    attackers: volleysOf(tables, facts, facts.attackers),
    defenders: volleysOf(tables, facts, facts.defenders),
    shatterRatio: tables.shatterRatio,
    repulses: facts.repulses,
  };
  const pieces = [...attackers, ...defenders].map(({ id }) => id);
  return ask('melee', details, { pieces, cells: [zone] });
}

function askLoss(lookups: Lookups, frame: FrameOf<'losses'>): Asked {
  const { cause, hits } = frame;
  const source = cause === 'artillery' || cause === 'musketry' ? cause : 'melee';
  return ask(`take-${source}-loss`, { hits }, { pieces: nextVictims(lookups, frame) });
}

/** What a side that is to act must decide. */
export function prompt(view: ObjectiveZonesView): Asked {
  const lookups = lookupsOf({ ...view, stack: view.pending });
  const player = required(PLAYERS.find((side) => side === view.viewer));
  const frame = required(view.decision);
  switch (frame.kind) {
    case 'charges':
      return askCharge(lookups, frame);
    case 'movement':
      return askMove(lookups, frame);
    case 'fire':
      return askFire(lookups, frame);
    case 'allocation':
      return askAllocation(lookups, frame, player);
    case 'fights':
      return askMelee(lookups, frame, player);
    case 'losses':
      return askLoss(lookups, frame);
    default:
      throw new Error(`Nobody decides anything in "${frame.kind}".`);
  }
}
