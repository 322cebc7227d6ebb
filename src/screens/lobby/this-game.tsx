import { CLOSE_SCREENS, openScreen } from '../../activities/activity';
import { actionsOf } from '../../app/actions';
import { tableOf } from '../../app/on-table';
import { isEnabled } from '../../contract/action';
import { perform } from '../../contract/input';
import { movesMade } from '../../engine/history';
import type { Game } from '../../record/game';
import { clockText } from '../../words/figures';
import { tableName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Miniature } from '../kit/painted';
import { Icon, Noted, Send } from '../kit/parts';

function Tools() {
  const actions = actionsOf(useClub().state).filter((action) => action.isInLobby && isEnabled(action));
  return actions.map(({ id, icon, label, help }) => (
    <Send key={id} class="on-felt" title={help || undefined} command={perform(id)}>
      {icon && <Icon name={icon} />}
      {label}
    </Send>
  ));
}

/** What lies on the table, and the way back to it. */
export function ThisGame() {
  const { state } = useClub();
  const { position, isFaceDown, plate, caption } = tableOf(state);
  const { standing } = caption;
  // A finished table has nothing to show, and a paused one must show nothing of how it stands.
  const showsDeal = standing === 'over' || isFaceDown;
  return (
    <section class="this-game" aria-label={say('menu-this-game')}>
      <div class="small-table">
        <Miniature position={showsDeal ? state.play.game.history.start : position} />
      </div>
      <div class="standing">
        <p class="eyebrow">{say('lobby-standing', { standing })}</p>
        <h3>{plate.name}</h3>
        <p>{caption.grade}</p>
        <p>{caption.text}</p>
        <Send class="brass" autofocus command={standing === 'over' ? perform('new-game') : CLOSE_SCREENS}>
          <Icon name="play" />
          {say(standing === 'over' || standing === 'fresh' ? 'number-deal' : 'lobby-continue')}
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
        command={openScreen({ name: 'give-up', game })}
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
