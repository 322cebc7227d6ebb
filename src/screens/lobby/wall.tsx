import { useMemo } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { eveningsWon, inCategory, statisticsOf } from '../../book/statistics';
import { ratedTries, ratingAfter } from '../../puzzles/rating';
import { WINNABLE_DEALS } from '../../tables/evening';
import { CLASSIC_DEALS } from '../../tables/known-deals';
import { newTable } from '../../tables/request';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults, useToday, useTour } from '../kit/hooks';
import { Send } from '../kit/parts';
import { Seal } from '../kit/seal';
import { Caption, ChooseCabinet } from './choose';
import { EveningArch, PuzzlesArch, Sconce, TourArch, WallPaints } from './wall-art';

/** The evening table, the Tour, the puzzles and the cabinet. */
export function Wall() {
  const { otherItems } = useClub().state;
  const results = useResults();
  const tour = useTour();
  const date = useToday();
  const evenings = useMemo(() => inCategory(results, 'evening'), [results]);
  const isWon = eveningsWon(evenings).has(date);
  const streak = statisticsOf(evenings, 'evening', date).streak.current;
  const rated = useMemo(() => ratedTries(otherItems), [otherItems]);
  return (
    <div class="wall">
      <WallPaints />
      <Send class="niche" command={askFor(newTable({ by: 'evening' }))}>
        <EveningArch />
        {isWon && <Seal wax="red" icon="check" />}
        <Caption title={say('menu-evening')} note={say('lobby-evening-note', { streak })} />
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
        <Caption
          title={say('puzzles')}
          note={
            rated.length > 0
              ? say('lobby-rating', { rating: String(ratingAfter(rated)) })
              : say('lobby-puzzles-note')
          }
        />
      </Send>
      <Sconce />
      <ChooseCabinet />
    </div>
  );
}
