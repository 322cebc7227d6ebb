import type { PuzzleVisit } from '../../activities/puzzle/visit';
import type { Review } from '../../activities/review/review';
import { actionNamed } from '../../app/actions';
import { ownStateOf } from '../../app/on-table';
import { shownGame } from '../../app/reviewed-games';
import type { State } from '../../app/state';
import { perform } from '../../contract/input';
import { positionAt } from '../../engine/history';
import { isWon } from '../../engine/position';
import { CLASSIC } from '../../engine/rules';
import {
  boardText,
  dayLink,
  movesText,
  positionLink,
  puzzleLink,
  replayLink,
  reviewLink,
  tableLink,
} from '../../links/share';
import type { Game } from '../../record/game';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Icon, Noted, Send } from '../kit/parts';
import { LocalOnlyNote, useSender } from '../kit/sender';

/** In a review, a way takes either the step `shown`, or the `whole` game. */
const WAYS = [
  { name: 'table', write: tableLink, isLink: true, takes: 'whole', needs: () => true },
  { name: 'position', write: positionLink, isLink: true, takes: 'shown', needs: hasCards },
  { name: 'replay', write: replayLink, isLink: true, takes: 'whole', needs: hasMoves },
  { name: 'step', write: reviewLink, isLink: true, takes: 'shown', needs: hasMoves },
  { name: 'board', write: boardText, isLink: false, takes: 'shown', needs: hasCards },
  { name: 'moves', write: movesText, isLink: false, takes: 'whole', needs: hasMoves },
] as const;

function hasCards({ history }: Game): boolean {
  return !isWon(positionAt(history));
}

function hasMoves({ history }: Game): boolean {
  return history.cursor > 0;
}

interface Way {
  readonly name: (typeof WAYS)[number]['name'] | 'puzzle';
  readonly isLink: boolean;
  readonly write: () => string;
}

function waysOf(state: State): Way[] {
  const own = ownStateOf(state);
  switch (own.kind) {
    case 'game':
      return waysOfGame(own.game);
    case 'review':
      return waysOfGame({ ...own.game, history: own.steps }, own);
    case 'puzzle':
      return waysOfPuzzle(own);
    case 'set-up':
      return [];
  }
}

function waysOfPuzzle({ puzzle: { source }, choice }: PuzzleVisit): Way[] {
  if (source.kind !== 'numbered') return [];
  const day = choice.by === 'day' && choice.date;
  return [{ name: 'puzzle', isLink: true, write: () => (day ? dayLink(day) : puzzleLink(source.number)) }];
}

function waysOfGame(shown: Game, review?: Review): Way[] {
  const all = review?.tree.main;
  const games = {
    shown,
    whole: all ? { ...shown, history: { ...shown.history, turns: all, cursor: all.length } } : shown,
  };
  return WAYS.filter(({ name, takes, needs }) => needs(games[takes]) && (review || name !== 'step')).map(
    ({ name, isLink, write, takes }) => ({ name, isLink, write: () => write(games[takes]) }),
  );
}

export function ShareSheet() {
  const { state, addressOf } = useClub();
  const { send, remark, uncopied } = useSender();
  // Any other board begins with lines that Freecell Solver refuses.
  const isClassic = shownGame(state).history.start.rules === CLASSIC;
  return (
    <Paper title={say('share')} remark={remark}>
      {waysOf(state).map(({ name, write, isLink }) => (
        <Button
          key={name}
          class="row link"
          onClick={() => send(isLink ? addressOf(write()) : write(), isLink, say(`share-${name}`))}
        >
          <Icon name={isLink ? 'link' : 'copy'} />
          <Noted
            label={say(`share-${name}`)}
            note={name === 'board' && !isClassic ? say('share-board-with-rules') : say(`share-${name}-note`)}
          />
        </Button>
      ))}
      {actionNamed(state, 'hand-over') && (
        <Send class="row link" command={perform('hand-over')}>
          <Icon name="smartphone" />
          <Noted label={say('hand-over')} note={say('hand-over-note')} />
        </Send>
      )}
      {uncopied}
      <LocalOnlyNote />
    </Paper>
  );
}
