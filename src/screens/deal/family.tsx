import { useState } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import { cellChoices, GAMES, type GameName, rulesOf } from '../../engine/rules';
import { seriesOf } from '../../record/table';
import { newTable } from '../../tables/request';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Icon, Noted, Send } from '../kit/parts';

function GameRow({ game }: { game: GameName }) {
  const { rules } = useClub().state.play.game;
  // Classic FreeCell has its own tile, so this row starts on a harder game.
  const usual = game === 'freecell' ? 2 : rulesOf({ game }).cells;
  const [cells, setCells] = useState(
    rules.game === game && !(game === 'freecell' && rules.cells === 4) ? rules.cells : usual,
  );
  const choices = cellChoices(game);
  return (
    <div class="row pair">
      <Send class="link" command={askFor(newTable({ by: 'lot', ...seriesOf(rulesOf({ game, cells })) }))}>
        <Icon name="play" />
        <Noted label={say('game', { game })} note={say('family-note', { game })} />
      </Send>
      {choices.length > 1 && (
        <select
          aria-label={say('family-cells', { game })}
          value={cells}
          onChange={({ currentTarget }) => setCells(Number(currentTarget.value))}
        >
          {choices.map((each) => (
            <option key={each} value={each}>
              {say('count-cells', { cells: each })}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** Each game of the family, which deals a table of it. */
export function FamilySheet() {
  return (
    <Paper title={say('family')}>
      {GAMES.map((game) => (
        <GameRow key={game} game={game} />
      ))}
    </Paper>
  );
}
