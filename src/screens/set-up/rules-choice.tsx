import { withRulesChosen } from '../../activities/set-up/draft';
import type { Position } from '../../engine/position';
import { cellChoices, GAMES } from '../../engine/rules';
import { say } from '../../words/say';
import { useClub } from '../kit/context';

/** Rules that have no room for the cards cannot be chosen. */
export function RulesChoice({ cards }: { cards: Position }) {
  const { game, cells } = cards.rules;
  const { dispatch } = useClub();
  const counts = cellChoices(game);
  return (
    <div class="rules-choice">
      <select
        aria-label={say('set-up-game')}
        value={game}
        onChange={({ currentTarget }) =>
          dispatch({ type: 'choose-rules', rules: { game: GAMES[currentTarget.selectedIndex] } })
        }
      >
        {GAMES.map((each) => (
          <option key={each} value={each} disabled={!withRulesChosen(cards, { game: each })}>
            {say('game', { game: each })}
          </option>
        ))}
      </select>
      <select
        aria-label={say('set-up-cells')}
        value={cells}
        disabled={counts.length === 1}
        onChange={({ currentTarget }) =>
          dispatch({ type: 'choose-rules', rules: { game, cells: Number(currentTarget.value) } })
        }
      >
        {counts.map((each) => (
          <option key={each} value={each} disabled={!withRulesChosen(cards, { game, cells: each })}>
            {say('count-cells', { cells: each })}
          </option>
        ))}
      </select>
    </div>
  );
}
