import { cachedByIdentity, memoized } from '../../core/cache.js';
import type { DieSize } from '../../core/dice/ladder.js';
import { required } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Profile } from '../model/rules.js';
import { profileOf } from '../setup/sides.js';
import type { Density } from './model/names.js';
import type { Engagement, Leader, Regiment } from './model/pieces.js';
import type { Campaign } from './model/state.js';
import type { Area, SeasonOfBattleRules } from './model/tables.js';
import { catalogue } from './optional.js';

const profilesOf = cachedByIdentity(({ periodData, sides }: SeasonOfBattleRules) =>
  tabulate(PLAYERS, (player) => {
    const list = periodData.armies[sides[player].list];
    return memoized((type: string) => profileOf(periodData, list, type, '').profile);
  }),
);

export const profileIn = (
  rules: SeasonOfBattleRules,
  { player, type }: Pick<Regiment, 'player' | 'type'>,
): Profile => profilesOf(rules)[player](type);

/** What the rules often ask of one state of a campaign. */
export class Lookups {
  readonly rules: SeasonOfBattleRules;

  constructor(readonly state: Campaign) {
    this.rules = state.rules;
  }

  /** The optional rules of the campaign that are in force. */
  get optionalRules() {
    return this.rules.optionalRules;
  }

  /** The area of the engagement marker. */
  get area(): Area {
    return required(this.rules.map[this.state.front], 'the area of the marker');
  }

  get engagement(): Engagement {
    return required(this.state.engagement, 'a battle');
  }

  /** §11.3 The row of the weather table that holds now. */
  get climate() {
    const [climate] = catalogue.hooks(this.rules.optionalRules).climate;
    return this.rules.tables.weather[climate?.(this.state.year) ?? this.state.season];
  }

  densityOf(area: string): Density {
    return required(this.state.areas[area]?.density, 'the density of the area');
  }

  /** §11.3 What the marker's region means for a side. */
  termsFor(player: Player) {
    const { region, owner } = this.area;
    return this.rules.tables.regions[region][owner === player ? 'own' : 'enemy'];
  }

  moraleOf(player: Player): number {
    return this.state.nations[player].nationalMorale ?? 0;
  }

  commanderOf(player: Player): Leader {
    return required(this.state.leaders.find((one) => one.player === player && one.isCommander));
  }

  dieOf(player: Player): DieSize {
    return required(this.commanderOf(player).die, "the commander's die");
  }

  officersOf(player: Player): Leader[] {
    return this.state.leaders.filter((one) => one.player === player && !one.isCommander);
  }

  rosterOf(player: Player): Regiment[] {
    return this.state.units.filter((unit) => unit.player === player);
  }

  /** The units that a side brings to the battle. */
  present(player: Player): Regiment[] {
    return this.rosterOf(player).filter(({ absent }) => !absent);
  }

  /** The officers who have units in the battle. */
  leading(player: Player): Leader[] {
    const units = this.present(player);
    return this.officersOf(player).filter(({ id }) => units.some(({ command }) => command === id));
  }

  profile(unit: Regiment): Profile {
    return profileIn(this.rules, unit);
  }
}

export const lookupsOf = (state: Campaign): Lookups => new Lookups(state);
