import type { Cascade } from '../../contract/looks';
import { CASCADES } from '../../contract/looks';
import type { Settings } from '../../contract/settings';
import type { CoachCard, Marks, PlateView, TableView } from '../../contract/table-view';
import { isWon } from '../../engine/position';
import { isOnLadder } from '../../record/attempt';
import type { Table } from '../../record/table';
import { isNumbered } from '../../record/table';
import { clockText } from '../../words/figures';
import { briefTableName, moveValues, tableName } from '../../words/names';
import { say, sentences } from '../../words/say';
import { describeProgress, gradeAndParOfGame, gradeOfGame } from '../../words/table-facts';
import type { Context } from '../activity';
import type { Explanation } from '../coaching/explanation';
import { explanationOf } from '../coaching/explanation';
import { explainLoss, spoken } from '../coaching/loss';
import { cardsAndHand, hasSomethingToSay } from '../hand/view';
import { hintMarks, wantsHint } from './hint';
import type { Play } from './play';
import { moveCountOf, parOf, positionOf, showsPar } from './play';
import { raceOf } from './race';
import { lostCaseOf, outlookOf, rewindShown, savingMovesOf } from './rewind';
import { beatOf } from './watching';

export function gameTable(play: Play, { settings }: Context): TableView {
  const { game, mode, hand, solverFailure } = play;
  const position = positionOf(play);
  const lostCase = lostCaseOf(play);
  const explanation = explanationOf(play.knowledge, lostCase);
  const marks = { ...hintMarks(play), losingMove: lostCase?.move, loss: explanation?.loss };
  const grade = gradeOfGame(game);
  const mayHaveCard = mode === 'playing' && !solverFailure && !hasSomethingToSay(hand);
  return {
    ...cardsAndHand(position, hand),
    isFaceDown: mode === 'paused',
    isTriumph: isWon(position),
    cascade: isWon(position) ? cascadeOf(game.table, settings) : undefined,
    marks,
    card: mayHaveCard ? cardOf(play, marks, explanation) : undefined,
    namesPiles: !!rewindShown(play),
    outlook: outlookOf(play),
    solverFailure,
    lamp: isOnLadder(game) ? undefined : 'switch',
    plate: plateOf(play),
    ...raceOf(play, settings),
    caption: captionOf(play),
    isUntouched: game.turns.length === 0 && !wantsHint(play),
    attributes: {
      ...(grade && grade !== 'lesson' && { grade }),
      ...(game.rung && !game.isPractice && { rung: game.rung.number }),
    },
    beatMs: beatOf(play),
  };
}

/** Left to chance, a table has its own, so that Undo and Redo show the same one again. */
function cascadeOf(table: Table, { cascade }: Settings): Cascade {
  if (cascade !== 'any') return cascade;
  return isNumbered(table) ? CASCADES[table.deal % CASCADES.length] : 'wheel';
}

function cardOf(play: Play, marks: Marks, explanation?: Explanation): CoachCard | undefined {
  if (marks.plan && marks.showsPlan) return { kind: 'plan', plan: marks.plan };
  const position = positionOf(play);
  const why = explanation && explainLoss(position, explanation);
  const card = { kind: 'advice', label: say('light-lost'), isLoss: true, offersLesson: true } as const;
  if (!marks.losingMove)
    return why && { ...card, headline: sentences(say('review-lost'), why.headline), detail: why.detail };
  return {
    ...card,
    headline: say('rewind-fatal', moveValues(position, marks.losingMove)),
    detail: why ? spoken(why) : '',
    savingMoves: savingMovesOf(play),
  };
}

function plateOf(play: Play): PlateView {
  const { game } = play;
  const rung = game.rung && !game.isPractice ? say('ladder-rung', { rung: game.rung.number }) : undefined;
  return {
    name: rung ?? tableName(game.table),
    briefName: rung ?? briefTableName(game.table),
    action: 'number',
    time: clockText(game.result?.time ?? game.elapsed),
    moves: moveCountOf(game),
    ...tagOf(play),
  };
}

/** Before the first move: a friend's time, or else the grade and par. */
function tagOf(play: Play): Pick<PlateView, 'tag' | 'tagAction'> {
  const { game } = play;
  const { rival } = game;
  if (game.result) return {};
  if (game.isGuided) return { tag: say('grade-lesson') };
  if (!rival) return showsPar(game) ? { tag: gradeAndParOfGame(game, parOf(play)), tagAction: 'grades' } : {};
  return game.startedAt === null ? { tag: say('rival-to-beat', { time: clockText(rival.time) }) } : {};
}

function captionOf(play: Play): TableView['caption'] {
  const { game } = play;
  const grade = gradeAndParOfGame(game, parOf(play));
  if (game.turns.length === 0) return { standing: 'fresh', grade };
  return {
    standing: isWon(positionOf(play)) ? 'over' : 'playing',
    grade,
    text: describeProgress(game, moveCountOf(game)),
  };
}
