import { askFor } from '../../activities/activity';
import { cellChoices, type GameName, rulesOf } from '../../engine/rules';
import { seriesOf } from '../../record/table';
import { newTable } from '../../tables/request';
import { say } from '../../words/say';
import { Paper } from '../kit/dialog';
import { Send } from '../kit/parts';

/** Asks how many cells, and deals. Classic FreeCell and Hard are left out, since they have their own ways in. */
export function CellsSheet({ game }: { game: GameName }) {
  const choices = cellChoices(game).filter((cells) => seriesOf(rulesOf({ game, cells })).kind === 'variant');
  return (
    <Paper title={say('family-cells', { game })}>
      <p class="note">{say('cells-note')}</p>
      <div class="cell-counts">
        {choices.map((cells) => (
          <Send
            key={cells}
            class={cells === rulesOf({ game }).cells ? 'action main' : 'action'}
            command={askFor(newTable({ by: 'lot', kind: 'variant', game, cells }))}
          >
            {say('count-cells', { cells })}
          </Send>
        ))}
      </div>
    </Paper>
  );
}
