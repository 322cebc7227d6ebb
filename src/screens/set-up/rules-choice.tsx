import { cellChoices, GAMES, type Rules } from '../../engine/rules';
import { say } from '../../words/say';
import { useClub } from '../kit/context';

export function RulesChoice({ rules: { game, cells } }: { rules: Rules }) {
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
          <option key={each} value={each}>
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
          <option key={each} value={each}>
            {say('count-cells', { cells: each })}
          </option>
        ))}
      </select>
    </div>
  );
}
