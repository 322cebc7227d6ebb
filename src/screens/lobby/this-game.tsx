import { movesMade } from '../../engine/history';
import { isWon } from '../../engine/position';
import { type Command, newGameAfter, openSheet } from '../../play/command';
import { isCovered, isPaused, reviewOf, sittingOf } from '../../play/mode';
import { moveCountOf, positionOf, shownGame } from '../../play/state';
import { isAtStake, isOpen } from '../../record/attempt';
import type { Game } from '../../record/game';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { describeTask, puzzleName } from '../../words/puzzle';
import { type PlainMessage, say } from '../../words/say';
import { gradeAndPar, parOf } from '../../words/table-facts';
import { useClub } from '../kit/context';
import { Miniature } from '../kit/painted';
import { Icon, Noted, Send } from '../kit/parts';

function Tool({
  icon,
  label,
  command,
  title,
}: {
  icon: string;
  label: PlainMessage;
  command: Command;
  title?: string;
}) {
  return (
    <Send class="on-felt" title={title} command={command}>
      <Icon name={icon} />
      {say(label)}
    </Send>
  );
}

function Tools() {
  const { state } = useClub();
  const { game } = state;
  const source = sittingOf(state)?.puzzle.source;
  const share = <Tool icon="share-2" label="share" command={openSheet({ name: 'share' })} />;
  if (source)
    return (
      <>
        <Tool icon="arrow-left" label="puzzle-leave" command={{ type: 'close-puzzle' }} />
        {source.kind === 'numbered' && share}
      </>
    );
  const hasMoves = game.turns.length > 0;
  return (
    <>
      {!reviewOf(state) && !isWon(positionOf(state)) && (
        <Tool
          icon="eye"
          label="control-show"
          title={say(isAtStake(game) ? 'menu-show-warning' : 'menu-show-note')}
          command={{ type: 'show-me' }}
        />
      )}
      {hasMoves && (
        <Tool icon="chart-line" label="review" command={{ type: 'review', game, isPlaying: false }} />
      )}
      {share}
      {hasMoves && (
        <Tool
          icon="bookmark"
          label="bookmarks"
          title={say('bookmarks-note')}
          command={openSheet({ name: 'bookmarks' })}
        />
      )}
      {isOpen(game) && !reviewOf(state) && (
        <Tool
          icon="smartphone"
          label="hand-over-brief"
          title={say('hand-over')}
          command={openSheet({ name: 'hand-over' })}
        />
      )}
    </>
  );
}

/** What lies on the table, and the way back to it. */
export function ThisGame() {
  const { state } = useClub();
  const game = shownGame(state);
  const sitting = sittingOf(state);
  const isOver = !isCovered(state) && isWon(positionOf(state));
  const isFresh = !isCovered(state) && game.turns.length === 0;
  const standing = sitting || reviewOf(state) ? 'open' : isOver ? 'over' : isFresh ? 'fresh' : 'playing';
  const facts = [
    !isFresh &&
      say('lobby-progress', {
        time: clockText(game.result?.time ?? game.elapsed),
        moves: moveCountOf(state),
      }),
    gradeAndPar(game.table, game === state.game ? parOf(state) : undefined),
  ];
  return (
    <section class="this-game" aria-label={say('menu-this-game')}>
      <div class="small-table">
        <Miniature position={isOver || isPaused(state) ? game.history.start : positionOf(state)} />
      </div>
      <div class="standing">
        <p class="eyebrow">{say('lobby-standing', { standing })}</p>
        <h3>{sitting ? puzzleName(sitting.puzzle) : tableName(game.table)}</h3>
        <p>{sitting ? describeTask(sitting.puzzle) : facts.filter(Boolean).join(' · ')}</p>
        <Send class="brass" autofocus command={isOver ? newGameAfter(game) : openSheet(null)}>
          <Icon name="play" />
          {say(isOver || isFresh ? 'number-deal' : 'lobby-continue')}
        </Send>
      </div>
      <div class="game-actions">
        <Tools />
      </div>
    </section>
  );
}

function AsideGame({ game }: { game: Game }) {
  const table = tableName(game.table);
  const progress = {
    moves: movesMade(game.history).length,
    time: clockText(game.elapsed),
    isPractice: game.isPractice,
  };
  return (
    <li>
      <Send class="on-felt" command={{ type: 'resume', game }}>
        <Icon name="play" />
        <Noted label={say('menu-resume', { table })} note={say('menu-progress', progress)} />
      </Send>
      <Send
        class="on-felt"
        aria-label={say('menu-give-up-table', { table })}
        command={openSheet({ name: 'give-up', game })}
      >
        {say('menu-give-up')}
      </Send>
    </li>
  );
}

export function PutAside() {
  const { aside } = useClub().state;
  return (
    aside.length > 0 && (
      <section class="put-aside">
        <h3 class="eyebrow">{say('menu-aside')}</h3>
        <ul>
          {aside.map((game) => (
            <AsideGame key={game.id} game={game} />
          ))}
        </ul>
      </section>
    )
  );
}
