import { useMemo } from 'preact/hooks';
import { type Case, habitsIn, RECENT_GAMES } from '../../book/costliest-habit';
import { HABIT_NAMES } from '../../coach/habits';
import { isColumn } from '../../engine/pile';
import { pileOf } from '../../engine/position';
import { BadInput, orBadInput } from '../../formats/bad-input';
import { parseBoard } from '../../formats/board';
import { ownKey } from '../../puzzles/own';
import { itemsOfKind, type OtherItems } from '../../record/other-items';
import { briefTableName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { Miniature } from '../kit/painted';
import { Button, Icon } from '../kit/parts';
import { useOpenTurning } from './hooks';

const MOST_SHOWN = 3;

/** The table after a turning point, cropped to where its last card lies. */
function Evidence({ turning: { game, table, point } }: { turning: Case }) {
  const open = useOpenTurning();
  const position = useMemo(() => orBadInput(() => parseBoard(point.board)), [point]);
  if (position instanceof BadInput) return null;
  const pile = pileOf(position, point.cards.at(-1) ?? 0);
  const across = isColumn(pile) ? pile / (position.rules.columns - 1) : 0;
  return (
    <Button onClick={() => open(game, false)}>
      <span class="cropped" style={{ '--across': `${100 * across}%` }}>
        <Miniature position={position} marked={{ cards: point.cards, tint: 'cardNamed' }} />
      </span>
      <b>{briefTableName(table)}</b> <small>{say('habit-move', { step: point.move })}</small>
    </Button>
  );
}

/** The case that was tried longest ago, or never. */
function caseToPractise(cases: readonly Case[], otherItems: OtherItems): Case {
  const lastTried = new Map(itemsOfKind(otherItems, 'try').map(({ puzzle, at }) => [puzzle, at]));
  const triedAt = ({ game }: Case) => lastTried.get(ownKey(game)) ?? 0;
  return cases.toSorted((a, b) => triedAt(a) - triedAt(b))[0];
}

export function HabitCard() {
  const { otherItems } = useClub().state;
  const results = useResults();
  const open = useOpenTurning();
  const { costly, examined, costliest } = useMemo(() => habitsIn(results, otherItems), [results, otherItems]);
  const habit = HABIT_NAMES.find((name) => name === costliest?.habit);
  const isWorking = examined < costly;
  return (
    <section
      class="habit-card"
      aria-label={say('habit-title', { games: RECENT_GAMES })}
      aria-busy={isWorking}
    >
      <h3>{say('habit-title', { games: RECENT_GAMES })}</h3>
      {costliest && habit ? (
        <>
          <b>{say(`habit-${habit}`)}</b>
          <p>
            {say('habit-count', { cases: costliest.cases.length, games: costly })}{' '}
            {say(`habit-${habit}-advice`)}
          </p>
          <div class="evidence">
            {costliest.cases.slice(0, MOST_SHOWN).map((turning) => (
              <Evidence key={turning.id} turning={turning} />
            ))}
          </div>
          <Button
            class="action main"
            onClick={() => open(caseToPractise(costliest.cases, otherItems).game, true)}
          >
            <Icon name="target" /> {say('habit-practise')}
          </Button>
        </>
      ) : (
        !isWorking && <p>{say('habit-none')}</p>
      )}
      {isWorking && <p class="note small">{say('habit-working', { done: examined, all: costly })}</p>}
    </section>
  );
}
