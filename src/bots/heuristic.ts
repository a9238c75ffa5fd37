import { adopted } from '../core/ownership.js';
import { createRandom, type Random } from '../core/random.js';
import type { BaseAction, BaseView } from '../core/ruleset.js';
import { chooseInArsouf } from '../battlegames/arsouf/bot/choose.js';
import { chooseInBattle } from '../battle/bot/choose.js';
import { chooseInBorderRaiders } from '../battlegames/borderraiders/bot/choose.js';
import type { GeneralBot } from './bot.js';
import { chooseInFieldOfBattle } from '../fieldofbattle/bot/choose.js';
import { chooseInKriegspiel } from '../kriegspiel/bot/choose.js';
import { chooseInObjectiveZones } from '../objectivezones/bot/choose.js';
import { chooseInSeasonOfBattle } from '../fieldofbattle/season/bot/choose.js';
import { chooseInTournament } from '../battlegames/tournament/bot/choose.js';
import { chooseInSiege } from '../battlegames/siege/bot/choose.js';

/** A method, so that each game's heuristic may name its own types. */
interface Heuristic {
  choose(view: BaseView, actions: readonly BaseAction[], random: Random): BaseAction;
}

const HEURISTICS: Readonly<Partial<Record<string, Heuristic>>> = {
  battle: { choose: chooseInBattle },
  'border-raiders': { choose: chooseInBorderRaiders },
  kriegspiel: { choose: chooseInKriegspiel },
  tournament: { choose: chooseInTournament },
  siege: { choose: chooseInSiege },
  arsouf: { choose: chooseInArsouf },
  'field-of-battle': { choose: chooseInFieldOfBattle },
  'season-of-battle': { choose: chooseInSeasonOfBattle },
  'objective-zones': { choose: chooseInObjectiveZones },
};

/** Plays for the objective by rules of thumb. It knows the rulesets of this package, and no other. */
export const heuristic: GeneralBot = {
  name: 'heuristic',
  choose({ ruleset, view, actions, seed }) {
    const known = HEURISTICS[ruleset.id];
    if (!known) throw new Error(`The heuristic bot does not know the ruleset "${ruleset.id}".`);
    const [first] = actions;
    if (first && actions.length === 1) return first;
    return known.choose(adopted(view), actions, createRandom(seed)) as (typeof actions)[number];
  },
};
