import { hasWonEvening } from '../../book/statistics';
import type { Status } from '../../contract/description';
import type { TableEvent } from '../../contract/event';
import { countMovesMade } from '../../engine/history';
import { isFinishable, isWon } from '../../engine/position';
import { isOnLadder } from '../../record/attempt';
import type { Game } from '../../record/game';
import { guideStepOf, hasJustStrayed } from '../../tables/guide';
import { ruleBehind } from '../../words/faults';
import { clockText, listText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say, sentences } from '../../words/say';
import { describeRival, friendName } from '../../words/table-facts';
import type { Context } from '../activity';
import { describeEvent, describeHand } from '../hand/narration';
import { brief, loud, narration, quiet, withSolverWarning } from '../status';
import { describeGuideStep, describeLoss, describeRewind } from './advice';
import { describeHint, hintMarks, wantsHint } from './hint';
import { seesOutlook } from './ladder';
import type { Play } from './play';
import { isAtFirstDeal, positionOf } from './play';
import { awaitsSolver } from './question';
import { needsWayBack, outlookOf, rewindShown } from './rewind';

export function gameStatus(play: Play, context: Context, event: TableEvent | null): Status {
  return withSolverWarning(statusOfTable(play, context, event), play.solverFailure, wantsHint(play));
}

function statusOfTable(play: Play, context: Context, event: TableEvent | null): Status {
  const { hand, mode } = play;
  if (mode === 'paused') return quiet(say('status-paused'));
  if (play.rewind === 'seeking') return loud(say(awaitsSolver(play) ? 'solver-awaited' : 'rewind-looking'));
  const ofHand = describeHand(positionOf(play), hand);
  const said = ofHand || describeTableEvent(play, context, event);
  const rewind = rewindShown(play);
  if (rewind && !ofHand) return loud(said, describeRewind(play, rewind));
  if (hand.search && !hand.held) return brief(said);
  if (needsWayBack(play)) return loud(hand.refused && said, describeLoss(play));
  if (mode === 'watching') return quiet(describeHint(play));
  if (isWon(positionOf(play))) return quiet(describeWin(play.game));
  return statusOfLesson(play, context, said) ?? statusOfPlay(play, context, event, said);
}

function statusOfLesson(play: Play, { isAtKeys }: Context, said: string): Status | undefined {
  const step = guideStepOf(play.game);
  const isOwnWay = step?.name === 'own-way';
  if (!step || (wantsHint(play) && !isOwnWay)) return undefined;
  return loud(
    play.hand.refused && said,
    (!isOwnWay || hasJustStrayed(play.game)) && describeGuideStep(step),
    step.move && isAtKeys && say('lesson-by-key'),
    describeHint(play),
  );
}

function statusOfPlay(play: Play, context: Context, event: TableEvent | null, said: string): Status {
  const { game, hand } = play;
  if (hand.refused) return brief(said, ruleBehind(hand.refused.refusal));
  if (hand.held) return narration(said);
  if (event?.type === 'undone' && event.isSlip && game.help.length === 0) return quiet(say('status-slip'));
  if (event?.type === 'hinted') return hintMarks(play).hint ? brief(said) : quiet(said);
  const isAboutToMeet = game.turns.length === 0 && !!describeOpponent(game, context);
  if (isAboutToMeet && !wantsHint(play))
    return loud(event?.type === 'dealt' ? said : describeDeal(game, context));
  if (event?.type === 'dealt' && event.putAside?.isUnasked) return brief(said);
  const isBack = event?.type === 'resumed' || event?.type === 'uncovered';
  if (isBack && isOnLadder(game) && game.help.length > 0) return loud(said);
  if (hintMarks(play).showsPlan) return quiet(said, describeHint(play));
  if (isFinishable(positionOf(play))) return narration(said, say('status-ready'));
  const isLampRed = seesOutlook(game, context.settings) && outlookOf(play) === 'lost';
  if (isLampRed) return narration(said, say('status-lamp-lost'));
  const start = howToBegin(game, context);
  return start || isNews(game, event, context) ? quiet(said, start) : narration(said);
}

/** The cards do not show it, so it is worth a line even while the narration is hidden. */
function isNews(game: Game, event: TableEvent | null, context: Context): boolean {
  if (event?.type === 'resumed') return isOnLadder(game) || !!describeWonEvening(game, context);
  if (event && event.type !== 'dealt')
    return ['restarted', 'retried', 'bookmarked', 'unmarked', 'caught-up', 'left-guide'].includes(event.type);
  return context.isPrivate || !!event?.putAside || !!remarksOnDeal(game, context);
}

/** What has just happened. Before anything has, the table that the visit began with. */
function describeTableEvent(play: Play, context: Context, event: TableEvent | null): string {
  const table = tableName(play.game.table);
  switch (event?.type) {
    case undefined:
      return describeDeal(play.game, context);
    case 'dealt': {
      const { putAside } = event;
      const name = putAside?.rung
        ? say('ladder-rung', { rung: putAside.rung })
        : putAside && tableName(putAside.table);
      return sentences(describeDeal(play.game, context), name && say('status-put-aside', { table: name }));
    }
    case 'resumed':
    case 'uncovered':
      return sentences(
        say('status-resumed', { table }),
        describeRung(play.game),
        describeWonEvening(play.game, context),
      );
    case 'retried':
      return say('status-retried', { table });
    case 'played-on':
      return say('status-play-on');
    case 'hinted':
      return describeHint(play);
    case 'restarted':
    case 'bookmarked':
    case 'unmarked':
    case 'jumped':
    case 'caught-up':
    case 'left-guide':
      return say(`status-${event.type}`);
    default:
      return describeEvent(event, positionOf(play));
  }
}

function describeDeal(game: Game, context: Context): string {
  const { isPrivate } = context;
  const moves = countMovesMade(game.history);
  return sentences(
    say('status-dealt', { table: tableName(game.table), moves, isPrivate }),
    remarksOnDeal(game, context),
  );
}

/** Whom the game races, or whom it will challenge. */
function describeOpponent(
  { id, table, rival, ghosts = [] }: Game,
  { otherItems, hasReadOtherItems, settings }: Context,
): string | undefined {
  const match = [...otherItems.values()].find((item) => item.kind === 'match' && item.game === id);
  // An evening's match is answered by its first attempt, whichever game that is.
  const isUnscored = hasReadOtherItems && !match && table.kind !== 'evening';
  if (rival)
    return isUnscored
      ? say('race-unscored', { name: friendName(rival), time: clockText(rival.time) })
      : describeRival(rival);
  if (ghosts.length > 0 && !settings.hidesRace)
    return say('race-begins', { names: listText(ghosts.map(friendName), 'and') });
  return match?.kind === 'match' ? say('rival-awaits', { name: friendName(match.rival) }) : undefined;
}

const describeRung = (game: Game): string | false =>
  isOnLadder(game) && say(game.help.length > 0 ? 'ladder-helped' : 'status-ladder');

function describeWonEvening({ table, result, isPractice }: Game, { book }: Context): string | false {
  if (table.kind !== 'evening' || result || isPractice || !book) return false;
  return hasWonEvening(book, table.date) && say('status-evening-won');
}

function remarksOnDeal(game: Game, context: Context): string {
  const { history, isPractice } = game;
  return sentences(
    history.start.rules.game !== 'freecell' && say('family-reminder', history.start.rules),
    describeOpponent(game, context),
    describeRung(game),
    describeWonEvening(game, context),
    isPractice && say('status-practice'),
    history.turns.length > history.cursor && say('status-redo-plays'),
  );
}

const describeWin = ({ result }: Game): string =>
  result?.outcome === 'won'
    ? say('status-won', { ...result, time: clockText(result.time) })
    : say('status-all-home');

function howToBegin(game: Game, { isAtKeys, isFirstVisit, settings }: Context): string | false {
  if (game.turns.length > 0) return false;
  if (isAtKeys) return settings.letterKeys && say('status-keys');
  // The other games have their own rules to tell.
  return isAtFirstDeal(game, isFirstVisit) && game.rules.game === 'freecell' && say('status-welcome');
}
