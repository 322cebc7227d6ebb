import { useState } from 'preact/hooks';
import { CLOSE_SCREENS } from '../../activities/activity';
import { withTurnShown } from '../../activities/review/bookmarks';
import { reviewOf, shownGame } from '../../app/reviewed-games';
import { bookmarksOf, LONGEST_NAME } from '../../record/bookmarks';
import { lastTurnOf } from '../../record/game';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Icon, Send } from '../kit/parts';

function BookmarkRow({ turn, name, moves }: ReturnType<typeof bookmarksOf>[number]) {
  const { dispatch } = useClub();
  const place = say('bookmarks-place', { moves });
  return (
    <div class="row mark">
      <Send class="action" aria-label={say('bookmarks-jump', { place })} command={{ type: 'jump', turn }}>
        {place}
      </Send>
      <input
        type="text"
        aria-label={say('bookmarks-rename', { place })}
        maxLength={LONGEST_NAME}
        defaultValue={name}
        onInput={({ currentTarget }) => dispatch({ type: 'bookmark', turn, name: currentTarget.value })}
      />
      <Send
        class="close"
        aria-label={say('bookmarks-remove', { place })}
        command={{ type: 'bookmark', turn, name: null }}
      >
        <Icon name="x" />
      </Send>
    </div>
  );
}

function NewBookmark() {
  const { dispatch } = useClub();
  const [name, setName] = useState('');
  const save = (event: Event) => {
    event.preventDefault();
    dispatch({ type: 'bookmark', name });
    dispatch(CLOSE_SCREENS);
  };
  return (
    <form class="mark new" onSubmit={save}>
      <label>
        {say('bookmarks-name')}
        <input
          type="text"
          autofocus
          maxLength={LONGEST_NAME}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <button type="submit" class="action main">
        {say('bookmarks-add')}
      </button>
    </form>
  );
}

export function BookmarksSheet() {
  const { state } = useClub();
  const marks = bookmarksOf(shownGame(state));
  const review = reviewOf(state);
  const own = state.play.game;
  const { game, turn } = review ? withTurnShown(review) : { game: own, turn: lastTurnOf(own) };
  return (
    <Paper title={say('bookmarks')}>
      {game.turns.length === 0 ? (
        <p class="note">{say('bookmarks-none-yet')}</p>
      ) : (
        !marks.some((mark) => mark.turn === turn) && <NewBookmark />
      )}
      {marks.map((mark) => (
        <BookmarkRow key={mark.turn} {...mark} />
      ))}
    </Paper>
  );
}
