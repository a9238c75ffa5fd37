import { either, listed } from '../core/english.js';
import { chanceText, counted } from '../core/previews.js';
import { prompter } from '../core/prompts.js';
import type { PromptsIn } from '../core/prompt-facts.js';
import type { Edge, Offer, Weapon } from './model/names.js';
import { hexCount, OFFER_NAMES, WEAPON_NAMES } from './terms.js';

type Battle = { targets: readonly string[]; attack: number; defence: number; odds: string };
type Units = { units: readonly string[] };
type Armed = { weapon: Weapon };
type Held = { held: number };

const PREPARATIONS = {
  rebuild: 'rebuild an eliminated unit',
  recover: 'restore a unit to full strength',
  build: 'build a nuclear weapon',
  'place-supply': 'place a supply installation',
  negotiate: 'call for peace talks',
  'break-deal': 'break a peace deal',
};

/** Something that the preparation phase may offer. */
export type Preparation = keyof typeof PREPARATIONS;

const battle = ({ targets, attack, defence, odds }: Battle): string =>
  `${listed(targets)}, at ${attack} to ${defence} (${odds})`;

const unitCount = ({ units }: Units): string => counted(units.length, 'unit');

/** To follow "your" or "the enemy's". */
const theUnits = (facts: Units): string => (facts.units.length === 1 ? 'unit' : unitCount(facts));

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

const SECRET_TACTIC = 'The enemy picks its own in secret, and the pair decides the result.';

/** Every decision that Kriegspiel asks of a faction. */
const MESSAGES = {
  'toss-for-map': () => 'Toss a coin to decide which faction first offers an edge of its half-map.',
  'offer-edge': () =>
    'Choose the edge of your half-map that will be the border. The enemy then joins one of its own to it.',
  'join-edge': ({ offered }: { offered: Edge }) =>
    `The enemy offers its ${offered} edge. Choose the edge of your half-map that joins it, to make the border.`,
  'toss-for-deployment': () => 'Toss a coin to decide which faction begins to deploy.',
  deploy: ({ left, isSecret, camp }: { left: number; isSecret: boolean; camp: boolean }) =>
    sentences(
      `Deploy ${counted(left, 'more unit')} in your own nation${camp ? ', and place your camp for prisoners' : ''}.`,
      isSecret ? 'The enemy sees nothing until you are both ready.' : 'The enemy sees where.',
    ),
  'place-camp': () =>
    'Place your camp for prisoners in a clear hex of your nation. The enemy frees those in it by capturing that hex.',
  'end-deployment': ({ mayFortify }: { mayFortify: boolean }) =>
    mayFortify
      ? 'Your units are all placed. Fortify any that are to start so, which costs no move, and end your deployment.'
      : 'Your units are all placed. End your deployment when you are ready.',

  prepare: (facts: {
    open: readonly Preparation[];
    replacementFactors: number;
    replacementUnits: number;
    standDowns: number;
  }) =>
    sentences(
      `Before you move, you may ${either(facts.open.map((type) => PREPARATIONS[type]))}.`,
      facts.replacementFactors > 0 &&
        `You have ${counted(facts.replacementFactors, 'replacement factor')}, and keep what you do not spend.`,
      facts.replacementUnits > 0 && "Ending the phase gives up this turn's free replacement.",
      facts.standDowns > 0 &&
        `If you end the phase, a peace deal sends ${counted(facts.standDowns, 'unit')} to your reserve.`,
    ),
  'break-out': ({ prisoners, chance }: { prisoners: number; chance: number }) =>
    `The enemy's camp is unguarded: try a prison break, or pass. It frees ${counted(prisoners, 'prisoner')} with a chance of ${chanceText(chance)}, and one is eliminated if it fails.`,
  'lose-prisoner': () => 'The prison break has failed. Choose the prisoner that is eliminated.',
  move: (facts: { unmoved: number; reinforcements: number; isAtPeace: boolean }) =>
    sentences(
      `Move your units: ${facts.unmoved} can still move${facts.reinforcements > 0 ? `, and ${counted(facts.reinforcements, 'reinforcement')} may enter at your capital` : ''}.`,
      facts.isAtPeace
        ? 'Ending the phase gives up the moves that are left, and a peace deal forbids you to attack.'
        : 'Ending the phase gives up the moves that are left, and your units next to the enemy must then fight.',
    ),
  'stand-still': ({ reinforcements }: { reinforcements: number }) =>
    `A peace deal forbids your units to move. ${reinforcements > 0 ? `Bring in ${counted(reinforcements, 'reinforcement')} at your capital, or end` : 'End'} the phase when you are ready.`,
  withdraw: ({ unmoved }: { unmoved: number }) =>
    `Move your units: ${unmoved} can still move. Under a peace deal, those in the enemy's nation must leave it as fast as they can before the phase may end.`,
  convert: ({ hexes, haltsCaptor }: { hexes: readonly string[]; haltsCaptor: boolean }) =>
    `Take over what you have captured of the enemy's logistic units in ${listed(hexes)}, or pass to destroy it.${haltsCaptor ? ' Taking one over halts its captor for this turn.' : ''}`,

  launch: ({ rocket, icbm }: Record<Weapon, number>) =>
    `Launch a nuclear strike, with ${counted(rocket, 'rocket')} and ${counted(icbm, 'ICBM')} in stock. Passing goes on to the battles, and gives up any more strikes this turn.`,
  'mark-strike': ({ weapon, left, spread }: Armed & { left: number; spread: number }) =>
    `Mark ${counted(left, 'more suspected target')} for your ${WEAPON_NAMES[weapon]}, each within ${hexCount(spread)} of the others. You then pick the real one in secret.`,
  'aim-strike': ({ weapon, hexes }: Armed & { hexes: readonly string[] }) =>
    `Pick in secret the real target of your ${WEAPON_NAMES[weapon]}: ${either(hexes)}. It eliminates every unit there, unless the enemy guesses the hex.`,
  'intercept-strike': ({ weapon, hexes }: Armed & { hexes: readonly string[] }) =>
    `Guess the real target of the enemy's ${WEAPON_NAMES[weapon]}: ${either(hexes)}. A right guess stops it, and otherwise every unit in the target is eliminated.`,
  'aim-openly': ({ weapon }: Armed) =>
    `Name the target of your ${WEAPON_NAMES[weapon]}. It eliminates every unit there, unless the enemy's roll for missile defence stops it.`,
  'spend-abm': (facts: Armed & Held & { target: string; chance: number }) =>
    `The enemy's ${WEAPON_NAMES[facts.weapon]} is aimed at ${facts.target}: choose how many ABM points, of which you have ${facts.held}, to spend on the roll to stop it. With none, its chance to get through is ${chanceText(facts.chance)}.`,
  'spread-strike': ({ centre, left }: { centre: string; left: number }) =>
    `Your ICBM has struck ${centre}: choose ${counted(left, 'more hex', 'more hexes')} next to it. Every unit there is eliminated, your own included.`,

  'declare-battle': (facts: Units) =>
    `Declare a battle: ${unitCount(facts)} of yours must still attack before the phase can end.`,
  'end-combat': () =>
    'You have no battle left to fight. End the phase to finish your half of the turn.',
  'mass-attack': (facts: Units & { target: string }) =>
    `The attack on ${facts.target} has ${unitCount(facts)} so far. Commit another, or declare it as it stands once that leaves a battle for each of the rest.`,
  'fire-support': (facts: Battle) =>
    `Add the remote fire of artillery to your attack on ${battle(facts)}, or pass to go without more. Each unit can fire once a turn.`,
  'air-marker': (facts: Battle & Held) =>
    `Spend an air support marker, of which you have ${facts.held}, on your attack on ${battle(facts)}, or pass to save it. It moves the odds up one column.`,
  'air-support': (facts: Battle & Held) =>
    `Add air factors, of which you have ${facts.held}, to your attack on ${battle(facts)}, or pass to save them. Each adds 1, unless an enemy patrol cancels it.`,
  patrol: (facts: Battle & Held & { airFactors: number }) =>
    `The attack on ${battle(facts)}, counts ${counted(facts.airFactors, 'air factor')}. Fly a patrol, in which each of your own that you spend cancels one, or pass to save your ${facts.held}.`,
  'draw-supply': (facts: Battle) =>
    `Choose the logistic unit that sustains your attack on ${battle(facts)}. It is used up at the end of the phase.`,
  surrender: (facts: Battle & Units) =>
    `The enemy attacks ${battle(facts)}. Surrender your ${theUnits(facts)} there, to be held prisoner until freed, or pass to fight.`,
  'choose-offence': (facts: Battle) =>
    `Choose your tactic for the attack on ${battle(facts)}. ${SECRET_TACTIC}`,
  'choose-defence': (facts: Battle) =>
    `Choose your tactic for the defence of ${battle(facts)}. ${SECRET_TACTIC}`,
  'choose-or-roll-offence': (facts: Battle) =>
    `Choose your tactic for the attack on ${battle(facts)}, or roll for it. A die picks the defender's, and the pair decides the result.`,
  'lose-factors': ({ owed, targets }: { owed: number; targets: readonly string[] }) =>
    `The battle for ${listed(targets)} costs you ${counted(owed, 'more combat factor')}. Choose the unit that takes the next loss.`,
  'lose-steps': ({ owed, targets }: { owed: number; targets: readonly string[] }) =>
    `The battle for ${listed(targets)} costs you ${counted(owed, 'more step')}. Choose the unit that loses one: a unit on its last step is eliminated.`,
  'lose-defectors': ({ owed }: { owed: number }) =>
    `Breaking the peace deal costs you ${counted(owed, 'more combat factor')}. Choose a unit that defects, and is eliminated.`,
  'stand-down': ({ owed }: { owed: number }) =>
    `A peace deal has you stand down ${counted(owed, 'more unit')}. Choose one to leave the map for your reserve.`,
  'order-retreat': (facts: Units & { hexes: readonly string[]; distance: number }) =>
    `Make the enemy's ${theUnits(facts)} in ${listed(facts.hexes)} retreat ${hexCount(facts.distance)}, or pass to order no retreat. You steer, and a unit with no way out is eliminated.`,
  'hold-ground': ({ hexes }: { hexes: readonly string[] }) =>
    `You must retreat from ${listed(hexes)}. A unit may give up a step to retreat one hex less, or you may pass to retreat in full.`,
  'steer-retreat': (
    facts: Units & { hexes: readonly string[]; shortest: number; longest: number },
  ) =>
    `Retreat the enemy's ${theUnits(facts)} from ${listed(facts.hexes)}, by a path of your choice. The retreat is ${facts.shortest < facts.longest ? `${facts.shortest} to ` : ''}${hexCount(facts.longest)} long, and a unit left with no way out is eliminated.`,
  'retreat-unsupplied': (facts: Units & { hexes: readonly string[] }) =>
    `No logistic unit sustains your ${theUnits(facts)} facing the enemy in ${listed(facts.hexes)}. The retreat is one hex long, and a unit left with no way out is eliminated.`,
  advance: (facts: Units & { targets: readonly string[]; distance: number }) =>
    `After the battle for ${listed(facts.targets)}, ${unitCount(facts)} of yours may advance up to ${hexCount(facts.distance)}. Passing gives up the advance.`,

  'make-offer': ({ isRolled }: { isRolled: boolean }) =>
    `Choose your offer in the peace talks. ${isRolled ? 'A die decides who or what answers it' : 'The enemy picks its counter offer in secret'}, and the pair sets terms that bind you both.`,
  'counter-offer': () =>
    'The enemy has called for peace talks. Pick a counter offer without seeing its offer: the pair sets terms that bind you both.',
  'best-counter-offer': ({ offer }: { offer: Offer }) =>
    `The die lets you pick the counter offer to the offer of ${OFFER_NAMES[offer]}. The pair sets terms that bind you both.`,
  release: ({ factors }: { factors: number }) =>
    `Choose a prisoner to give back. The exchange still asks ${counted(factors, 'combat factor')} of you.`,
};

/** The code and the details of each of Kriegspiel's own prompts. */
export type KriegspielPrompt = PromptsIn<typeof MESSAGES>;

/** Makes the prompt of a code from its details. */
export const ask = prompter(MESSAGES);
