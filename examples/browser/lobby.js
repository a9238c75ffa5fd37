import { orThrow, secretSeed, startMatch } from 'sandtable';
import { rulesets } from 'sandtable/rulesets';
import { $, make, say } from './dom.js';
import { kept, opened } from './saves.js';

const SITTERS = ['person', 'random', 'heuristic', 'search'];

const option = (value, text) => make('option', { value }, text);
const ruleset = () => rulesets[$('ruleset').value];
const scenario = () => ruleset().scenarios[$('scenario').value];
const playersOf = (match) => match.ruleset.players(match.state);
const newMatch = (seed) => orThrow(startMatch(ruleset(), scenario().options, seed));

/** Sets the lobby's handlers, and opens the game that was kept or else the form. */
export function openLobby(onStart) {
  /** The form, for a new game or for the seats of a `loaded` one. No bot takes over a loaded game unasked. */
  function ask(loaded) {
    const labels = playersOf(loaded ?? newMatch()).map((name, index) => {
      const options = SITTERS.map((who) => option(who, who === 'person' ? who : `${who} bot`));
      const select = make('select', { name }, ...options);
      const chosen = $('seats').elements[index]?.value ?? (index ? 'heuristic' : 'person');
      select.value = loaded ? 'person' : chosen;
      return make('label', {}, name, select);
    });
    $('seats').replaceChildren(...labels);
    $('title').textContent = loaded ? `${loaded.ruleset.title}: who sits where?` : 'New game';
    $('new-only').hidden = Boolean(loaded);
    $('description').textContent = scenario().description;
    $('setup').onsubmit = () => {
      const seed = (!loaded && $('seed').value.trim()) || secretSeed();
      const seats = [...$('seats').elements].map(({ name, value }) => [name, value]);
      onStart(loaded ?? newMatch(seed), Object.fromEntries(seats), seed);
    };
    $('lobby').showModal();
  }

  async function load(read) {
    $('lobby').close();
    say(null);
    try {
      const save = await read();
      if (save === null) return ask();
      const [match, noted] = opened(save);
      const seats = playersOf(match).map((player) => [player, noted?.[player]]);
      if (!seats.every(([, who]) => SITTERS.includes(who))) return ask(match);
      onStart(match, Object.fromEntries(seats), secretSeed());
    } catch (error) {
      say(error);
    } finally {
      $('file').value = '';
    }
  }

  const listScenarios = () =>
    $('scenario').replaceChildren(...Object.keys(ruleset().scenarios).map((id) => option(id, id)));
  $('ruleset').append(...Object.values(rulesets).map(({ id, title }) => option(id, title)));
  $('ruleset').onchange = listScenarios;
  $('new').onclick = $('game').onchange = () => ask();
  $('close').onclick = () => $('lobby').close();
  $('load').onclick = $('load-instead').onclick = () => $('file').click();
  $('file').onchange = () =>
    load(async () => new Uint8Array(await $('file').files[0].arrayBuffer()));
  listScenarios();
  load(kept);
}
