import { openScreen } from '../../activities/activity';
import { countMovesMade } from '../../engine/history';
import type { Game } from '../../record/game';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Icon, Noted, Send } from '../kit/parts';

function AsideGame({ game }: { game: Game }) {
  const table = tableName(game.table);
  const progress = {
    moves: countMovesMade(game.history),
    time: clockText(game.elapsed),
    isPractice: game.isPractice,
  };
  return (
    <div class="row pair">
      <Send class="link" command={{ type: 'resume', game }}>
        <Icon name="play" />
        <Noted label={say('menu-resume', { table })} note={say('menu-progress', progress)} />
      </Send>
      <Send
        class="minor"
        aria-label={say('menu-give-up-table', { table })}
        command={openScreen({ name: 'give-up', game })}
      >
        {say('menu-give-up')}
      </Send>
    </div>
  );
}

/** The other games in progress. */
export function PutAsideSheet() {
  const { aside } = useClub().state;
  return (
    <Paper title={say('menu-aside')}>
      {aside.length === 0 && <p class="note">{say('menu-aside-none')}</p>}
      {aside.map((game) => (
        <AsideGame key={game.id} game={game} />
      ))}
    </Paper>
  );
}
