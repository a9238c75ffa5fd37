/* global confirm */
import { caughtUp, orThrow, playAs, playForced, redo, seatView, takeBack, undoAs } from 'sandtable';
import { decisionSeeds } from 'sandtable/bots';
import { changesBetween } from 'sandtable/render';
import { draw } from './board.js';
import { askBot, stopBot } from './bots.js';
import { closeDecision, openDecision } from './decision.js';
import { $, make, say } from './dom.js';
import { games } from './games.js';
import { openLobby } from './lobby.js';
import { download, keep, keepTicks } from './saves.js';

const LOG_LINES = 200;

// The match holds every secret. The board and the decisions are given only a seat's view of it.
let match;
/** For each player, `person` or the name of a bot. */
let seats;
/** The player whose view is on the screen, or `null` for what everyone knows. */
let viewer;
/** What a client would hold of that view. */
let seat;
/** For each player, what everyone has seen happen since that player's last action began. */
let changes;
let nextBotSeed;
/** Whether a person who is alone has made a choice that could be taken back. */
let hasChosen;

const people = () => Object.keys(seats).filter((player) => seats[player] === 'person');
/** A bot does not mind if a person goes back over its moves and the dice. Another person would. */
const isAlone = () => people().length === 1;

/** Every change of the match is an Either: a `left` that says why not, or the new match as its `right`. */
function accept({ left, right }, seen = {}) {
  if (left) return say(left);
  [match, changes] = [right, seen];
  keep(match, seats);
  show();
}

/** Goes on after a player's action. */
function goOn({ left, right }, actor) {
  if (left) return say(left);
  const next = $('forced').checked ? playForced(right, people(), { keepUndo: !isAlone() }) : right;
  const { ruleset, scene } = games.get(match.ruleset.id);
  if (!scene) return accept({ right: next });
  const [before, after] = [match, next].map(({ state }) => scene(ruleset.view(state, null)));
  const seen = Object.keys(seats).map((player) => {
    return [player, changesBetween(before, after, player === actor ? undefined : changes[player])];
  });
  accept({ right: next }, Object.fromEntries(seen));
}

const act = (player, action) => goOn(playAs(match, player, action), player);

/** Who decides next. In a secret choice, bots go first and then whoever is at the screen. */
function nextPlayer() {
  const hasChoices = (player) => orThrow(seatView(match, player)).choices.length > 0;
  const toAct = match.ruleset.toAct(match.state).filter(hasChoices);
  const bot = toAct.find((player) => seats[player] !== 'person');
  return bot ?? (toAct.includes(viewer) ? viewer : toAct[0]);
}

function statusOf(player) {
  if (seat.view.result) return 'Game over';
  if (!player) return "Waiting for the umpire's report, which this page cannot give";
  if (seats[player] !== 'person') return `${player} (${seats[player]} bot) is thinking…`;
  return player === viewer ? `${player} to play` : `Hand over to ${player}`;
}

/** Draws the whole page from the match, and asks for the next decision. */
function show() {
  stopBot();
  closeDecision();
  const { ruleset } = match;
  const toolkit = games.get(ruleset.id);
  const player = nextPlayer();
  const isHandOver = seats[player] === 'person' && player !== viewer;
  if (isHandOver) viewer = null;

  seat = caughtUp(seat, orThrow(seatView(match, viewer, seat?.cursor)));
  draw(toolkit, seat, changes[viewer ?? player]);
  const lines = seat.events.slice(-LOG_LINES).map((event) => ruleset.describe(event, seat.view));
  $('log').replaceChildren(...lines.reverse().map((line) => make('li', {}, line)));
  $('status').textContent = statusOf(player);
  $('prompt').textContent = seat.prompt;
  $('goal').textContent = ruleset.goal(seat.view);
  $('save').disabled = false;
  hasChosen ||= isAlone() && Boolean(takeBack(match, viewer).right);
  $('undo').disabled = isAlone() ? !hasChosen : !seat.canUndo;
  $('redo').disabled = !redo(match).right;
  $('resign').disabled = !viewer || seat.view.result !== null;
  $('take-seat').hidden = !isHandOver;
  $('take-seat').textContent = `I am ${player}`;
  $('take-seat').onclick = () => {
    viewer = player;
    show();
  };

  const onChoose = (action) => act(player, action);
  if (player && player === viewer) openDecision(toolkit, seat, onChoose);
  else if (player && !isHandOver) askBot(seats[player], match, player, nextBotSeed, onChoose);
}

$('undo').onclick = () => {
  hasChosen = false;
  accept((isAlone() ? takeBack : undoAs)(match, viewer));
};
$('redo').onclick = () => accept(redo(match));
$('forced').onchange = () => match && goOn({ right: match });
$('save').onclick = () => download(match, seats);
$('resign').onclick = () => {
  if (confirm(`Resign as ${viewer}?`)) act(viewer, { type: 'resign', player: viewer });
};

keepTicks('zoom', 'quick', 'forced');
openLobby((opened, sitters, seed) => {
  [match, seats, seat, changes, hasChosen] = [opened, sitters, null, {}, false];
  viewer = isAlone() ? people()[0] : null;
  // These are the seeds that `playMatch` gives its bots, so both play the same game.
  nextBotSeed = decisionSeeds(seed);
  goOn({ right: match });
});
