import { useMemo } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { eveningsWon, inLedger, statisticsOf } from '../../book/statistics';
import { GAMES, type GameName, rulesOf } from '../../engine/rules';
import { ratedTries, ratingAfter } from '../../puzzles/rating';
import { seriesOf } from '../../record/table';
import { WINNABLE_DEALS } from '../../tables/evening';
import { CLASSIC_DEALS } from '../../tables/known-deals';
import { newTable } from '../../tables/request';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults, useToday, useTour } from '../kit/hooks';
import { Icon, Send } from '../kit/parts';
import { Seal } from '../kit/seal';
import { EveningArch, PuzzlesArch, Sconce, SuitSign, TourArch, WallPaints } from './wall-art';

const FEWER_CELLS = 2;

function BoxSign({ game }: { game: GameName }) {
  if (game === 'bakers')
    return (
      <i aria-hidden="true">
        <SuitSign suit={2} />
      </i>
    );
  if (game === 'seahaven')
    return (
      <i aria-hidden="true">
        <Icon name="chess-rook" />
      </i>
    );
  return <i aria-hidden="true">{game === 'freecell' ? FEWER_CELLS : rulesOf({ game }).cells}</i>;
}

function Caption({ title, note }: { title: string; note: string }) {
  return (
    <span class="caption">
      <b>{title}</b> <span>{note}</span>
    </span>
  );
}

function Shelves() {
  const family = openScreen({ name: 'family' });
  return (
    <div class="shelves">
      <div class="cabinet">
        {GAMES.map((game) => (
          <Send
            key={game}
            class="deck-box"
            data-game={game}
            command={
              game === 'freecell' ? family : askFor(newTable({ by: 'lot', ...seriesOf(rulesOf({ game })) }))
            }
          >
            <BoxSign game={game} />
            {game === 'freecell' ? say('lobby-fewer-cells') : say('game', { game })}
          </Send>
        ))}
      </div>
      <Send class="shelf" command={family}>
        <Caption title={say('family')} note={say('lobby-family-note')} />
        {GAMES.map((game) => (
          <span key={game} class="deck-box" data-game={game}>
            <BoxSign game={game} />
          </span>
        ))}
      </Send>
    </div>
  );
}

/** The evening table, the Tour, the puzzles and the family. */
export function Wall() {
  const { otherItems } = useClub().state;
  const results = useResults();
  const tour = useTour();
  const date = useToday();
  const evenings = useMemo(() => inLedger(results, 'evening'), [results]);
  const isWon = eveningsWon(evenings).has(date);
  const streak = statisticsOf(evenings, 'evening', date).streak.current;
  const rating = useMemo(() => ratingAfter(ratedTries(otherItems)), [otherItems]);
  return (
    <div class="wall">
      <WallPaints />
      <Send class="niche" command={askFor(newTable({ by: 'evening', date }))}>
        <EveningArch />
        {isWon && <Seal wax="red" icon="check" />}
        <Caption
          title={say('menu-evening')}
          note={say('lobby-evening-note', { date: dateText(date), streak })}
        />
        {isWon && <span class="unseen">{say('lobby-evening-won')}</span>}
      </Send>
      <Sconce />
      <Send class="niche" command={openScreen({ name: 'book', part: 'tour' })}>
        <TourArch share={tour.won / WINNABLE_DEALS} />
        <Caption
          title={say('book-tour')}
          note={say('lobby-tour-note', { won: tour.won, all: CLASSIC_DEALS })}
        />
      </Send>
      <Sconce />
      <Send class="niche" command={openScreen({ name: 'puzzles' })}>
        <PuzzlesArch />
        <Caption title={say('puzzles')} note={say('lobby-rating', { rating: String(rating) })} />
      </Send>
      <Sconce />
      <Shelves />
    </div>
  );
}
