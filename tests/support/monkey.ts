// Sends a table anything that a player, a screen or a timer could, chosen by a number.
import { actionsOf } from '../../src/app/actions';
import { questionOf } from '../../src/app/on-table';
import { LINKED_SCREENS } from '../../src/contract/screen';
import { legalMoves } from '../../src/engine/move';
import { pileOf } from '../../src/engine/position';
import { Solver } from '../../src/solver/solver';
import { answerOf } from './advised';

const among = (all, pick) => all[pick % all.length];

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789? ',
  ...'Escape Enter Home End PageUp PageDown ArrowLeft ArrowRight F2 F3 F4'.split(' '),
];

/** Every activity's commands, so that each also meets those that are not its own. */
const COMMANDS = [
  ...'undo redo restart finish send-safe hint rewind dismiss-rewind pause leave-guide show-me solution'
    .concat(' preview-best play-or-pause put-back beat tick back-one-card done correct')
    .split(' ')
    .map((type) => ({ type })),
  { type: 'show-me', confirmed: true },
  { type: 'scrub', to: 0 },
  { type: 'step', by: 1 },
  { type: 'step', by: -1 },
  { type: 'key-move', way: 'next' },
  { type: 'preview', move: null },
  ...['point', 'played', 'plan', 'trial', null].map((stage) => ({ type: 'teach', stage })),
  { type: 'name-card', card: 50 },
  { type: 'choose-rules', rules: { game: 'seahaven' } },
  { type: 'go-to-step', step: 1 },
  { type: 'recount', cards: 2 },
  { type: 'jump', turn: 0 },
  { type: 'bookmark', name: 'here' },
  { type: 'solver-failed', failure: 'silent' },
  ...Object.values(LINKED_SCREENS).map((screen) => ({ type: 'open', screen })),
];

function touch(table, pick) {
  const { piles } = table.position();
  const card = among(piles.flat(), pick);
  if (card === undefined) return;
  const pile = pileOf(table.position(), card);
  const move = among(legalMoves(table.position()), pick);
  const commands = [
    { type: 'tap', pile, card },
    { type: 'tap-again', pile, card },
    { type: 'select', pile, card },
    { type: 'lift', card, by: 'drag' },
    { type: 'drop', card, to: pick % piles.length },
    ...(move ? Array(3).fill({ type: 'drop', ...move }) : []),
  ];
  table.dispatch(among(commands, pick >> 6));
}

const solver = new Solver(300);
/** Short lines take long to find, and any line will do. */
const QUICKER = { short: 'fast', shorter: 'fast', measure: 'settle' };

/** The solver answers one question, at some later moment. Its small budget also leaves some unknown. */
function answer(table) {
  const question = questionOf(table.state());
  if (!question) return;
  const mode = QUICKER[question.mode] ?? question.mode;
  table.dispatch({ type: 'answer', question, answer: answerOf(solver, { ...question, mode }) });
}

const MISCHIEF = [
  touch,
  answer,
  (table, pick) => table.type([among(KEYS, pick)]),
  (table, pick) => table.do(among(actionsOf(table.state()), pick).id),
  (table, pick) => table.dispatch(among(COMMANDS, pick)),
];

export const meddle = (table, pick) => among(MISCHIEF, pick)(table, pick >> 3);
