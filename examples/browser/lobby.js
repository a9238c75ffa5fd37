import { orThrow, secretSeed, startMatch } from 'sandtable';
import { $, make, say } from './dom.js';
import { games, problems, scenariosOf } from './games.js';
import { kept, opened } from './saves.js';

/** Who may sit at a game. Only a toolkit can have a heuristic. */
const sittersOf = ({ ruleset: { id } }) =>
  ['person', 'random', 'heuristic', 'search'].filter(
    (who) => who !== 'heuristic' || games.get(id).heuristic,
  );

const option = (value, text) => make('option', { value }, text);
const ruleset = () => games.get($('ruleset').value).ruleset;
const scenario = () => scenariosOf(ruleset())[$('scenario').value];
const playersOf = (match) => match.ruleset.players(match.state);
const newMatch = (seed) => orThrow(startMatch(ruleset(), scenario().options, seed));

/** Sets the lobby's handlers, and opens the game that was kept or else the form. */
export function openLobby(onStart) {
  /** The form, for a new game or for the seats of a `loaded` one. No bot takes over a loaded game unasked. */
  function ask(loaded) {
    const match = loaded ?? newMatch();
    const sitters = sittersOf(match);
    const bot = sitters.includes('heuristic') ? 'heuristic' : 'search';
    const labels = playersOf(match).map((name, index) => {
      const options = sitters.map((who) => option(who, who === 'person' ? who : `${who} bot`));
      const select = make('select', { name }, ...options);
      const chosen = $('seats').elements[index]?.value ?? (index ? bot : 'person');
      const offered = sitters.includes(chosen) ? chosen : bot;
      select.value = loaded ? 'person' : offered;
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
      if (!seats.every(([, who]) => sittersOf(match).includes(who))) return ask(match);
      onStart(match, Object.fromEntries(seats), secretSeed());
    } catch (error) {
      say(error);
    } finally {
      $('file').value = '';
    }
  }

  const listScenarios = () =>
    $('scenario').replaceChildren(
      ...Object.keys(scenariosOf(ruleset())).map((id) => option(id, id)),
    );
  $('ruleset').append(...Array.from(games, ([id, game]) => option(id, game.ruleset.title)));
  $('ruleset').onchange = listScenarios;
  $('new').onclick = $('game').onchange = () => ask();
  $('close').onclick = () => $('lobby').close();
  $('load').onclick = $('load-instead').onclick = () => $('file').click();
  $('file').onchange = () =>
    load(async () => new Uint8Array(await $('file').files[0].arrayBuffer()));
  listScenarios();
  $('problems').append(...problems.map((problem) => make('p', {}, problem)));
  if (problems.length > 0) ask();
  else load(kept);
}
