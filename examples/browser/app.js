/* global confirm */
import {
  describeResult,
  loadMatch,
  play,
  savedRuleset,
  saveMatch,
  secretSeed,
  startMatch,
  undo,
  viewLog,
} from 'sandtable';
import { decisionSeeds } from 'sandtable/bots';
import { rulesets } from 'sandtable/rulesets';
import { draw } from './board.js';
import { askBot, stopBot } from './bots.js';
import { closeDecision, openDecision } from './decision.js';
import { $, make, say } from './dom.js';
import { openLobby, seatsFor } from './lobby.js';

const LOG_LINES = 200;
const BOT_PAUSE_MS = 250;

// The match holds every secret. Only this file sees it, and the others are given views.
let match;
/** For each player, `person` or the name of a bot. */
let seats;
/** The player whose view is on the screen, or `null` for what everyone knows. */
let viewer;
let nextBotSeed;
let botPause;

/** Every change of the match is an Either: a `left` that says why not, or the new match as its `right`. */
function accept({ left, right }, { keepMessage = false } = {}) {
  if (left || !keepMessage) say(left);
  if (left) return;
  match = right;
  show();
}

function begin({ left, right }, seed) {
  if (left) return say(left);
  seats = seatsFor(right.ruleset.players(right.state));
  const people = [...seats.keys()].filter((player) => seats.get(player) === 'person');
  viewer = people.length === 1 ? people[0] : null;
  // These are the seeds that `playMatch` gives its bots, so both play the same game.
  nextBotSeed = decisionSeeds(seed);
  accept({ right });
}

/** Who decides next. In a secret choice, bots go first and then whoever is at the screen. */
function nextPlayer() {
  const toAct = match.ruleset.toAct(match.state);
  const bot = toAct.find((player) => seats.get(player) !== 'person');
  return bot ?? (toAct.includes(viewer) ? viewer : toAct[0]);
}

function letBotDecide(player) {
  const { ruleset, state } = match;
  const question = {
    bot: seats.get(player),
    rulesetId: ruleset.id,
    view: ruleset.view(state, player),
    actions: ruleset.legalActions(state, player),
    seed: nextBotSeed(player),
  };
  const onAnswer = (action) => {
    const pause = $('quick').checked ? 0 : BOT_PAUSE_MS;
    botPause = setTimeout(() => accept(play(match, action), { keepMessage: true }), pause);
  };
  askBot(question, onAnswer, say);
}

function statusOf(player) {
  const result = match.ruleset.result(match.state);
  if (result) return describeResult(result);
  if (seats.get(player) !== 'person') return `${player} (${seats.get(player)} bot) is thinking…`;
  return player === viewer ? `${player} to play` : `Hand over to ${player}`;
}

/** Draws the whole page from the match, and asks for the next decision. */
function show() {
  stopBot();
  clearTimeout(botPause);
  closeDecision();

  const { ruleset, state } = match;
  const player = nextPlayer();
  const isPerson = seats.get(player) === 'person';
  const isHandOver = isPerson && player !== viewer;
  if (isHandOver) viewer = null;

  const view = ruleset.view(state, viewer);
  const drawn = draw(ruleset, view);
  const events = viewLog(match, viewer).slice(-LOG_LINES).reverse();
  $('log').replaceChildren(...events.map((event) => make('li', {}, ruleset.describe(event))));
  $('status').textContent = statusOf(player);
  $('hand-over').hidden = !isHandOver;

  if (isHandOver) {
    $('take-seat').textContent = `I am ${player}`;
    $('take-seat').onclick = () => {
      viewer = player;
      accept({ right: match });
    };
  } else if (isPerson) {
    const actions = ruleset.legalActions(state, player);
    openDecision({ ruleset, view, actions, drawn }, (action) => accept(play(match, action)));
  } else if (player) {
    letBotDecide(player);
  }
}

/** A save names its ruleset. */
function opened(bytes) {
  const id = savedRuleset(bytes);
  if (id.left) return id;
  const ruleset = Object.values(rulesets).find((known) => known.id === id.right);
  return loadMatch(ruleset ?? match.ruleset, bytes);
}

$('undo').onclick = () => {
  if (viewer) accept(undo(match, viewer));
  else say({ message: 'Only a player who is at the screen can undo.' });
};

// `legalActions` never lists this action, so that no bot takes it.
$('resign').onclick = () => {
  if (!viewer) say({ message: 'Only a player who is at the screen can resign.' });
  else if (confirm(`Resign as ${viewer}?`)) accept(play(match, { type: 'resign', player: viewer }));
};

$('save').onclick = () => {
  const href = URL.createObjectURL(new Blob([saveMatch(match)], { type: 'application/json' }));
  make('a', { href, download: `${match.ruleset.id}.json` }).click();
  URL.revokeObjectURL(href);
};

$('load').onclick = () => $('file').click();
$('file').onchange = async () => {
  const [file] = $('file').files;
  if (!file) return;
  try {
    begin(opened(new Uint8Array(await file.arrayBuffer())), secretSeed());
  } catch (error) {
    say(error);
  }
  $('file').value = '';
};

openLobby((ruleset, options, seed) => begin(startMatch(ruleset, options, seed), seed));
