import { orThrow, secretSeed } from 'sandtable';
import { rulesets } from 'sandtable/rulesets';
import { $, make } from './dom.js';

const SITTERS = ['person', 'random', 'heuristic', 'search'];

const option = (value, text) => make('option', { value }, text);
const ruleset = () => rulesets[$('ruleset').value];
const scenario = () => ruleset().scenarios[$('scenario').value];
const sitters = () => [...$('seats').querySelectorAll('select')].map(({ value }) => value);

/** Who sits in each of some players' seats, going by the order of the form. */
export function seatsFor(players) {
  const chosen = sitters();
  return new Map(
    players.map((player, index) => [player, chosen[index] ?? (index ? 'heuristic' : 'person')]),
  );
}

function listSeats() {
  const players = ruleset().players(orThrow(ruleset().setup(scenario().options, 0)));
  const labels = [...seatsFor(players)].map(([player, sitter]) => {
    const options = SITTERS.map((name) => option(name, name === 'person' ? name : `${name} bot`));
    const select = make('select', {}, ...options);
    select.value = sitter;
    return make('label', {}, player, select);
  });
  $('seats').replaceChildren(...labels);
  $('description').textContent = scenario().description;
}

function listScenarios() {
  $('scenario').replaceChildren(...Object.keys(ruleset().scenarios).map((id) => option(id, id)));
  listSeats();
}

/** Without a seed, the game gets one that nobody can guess. */
const seed = () => $('seed').value.trim() || secretSeed();

/** Fills in the form for a new game, and starts the game that it first shows. */
export function openLobby(onStart) {
  const start = () => onStart(ruleset(), scenario().options, seed());
  $('ruleset').append(...Object.values(rulesets).map(({ id, title }) => option(id, title)));
  $('ruleset').onchange = listScenarios;
  $('scenario').onchange = listSeats;
  $('new').onclick = () => $('lobby').showModal();
  $('close').onclick = () => $('lobby').close();
  $('setup').onsubmit = (event) => {
    event.preventDefault();
    $('lobby').close();
    start();
  };
  listScenarios();
  start();
  $('lobby').showModal();
}
