import { render } from 'preact';
import type { ShowScreens } from '../page/lazy-screens';
import type { Dispatch } from '../play/command';
import { reviewOf, sittingOf } from '../play/mode';
import type { Sheet } from '../play/sheet';
import { AnalysisBoard } from './analysis/board';
import { BookSheet } from './book/book';
import { EraseSheet } from './book/export-and-import';
import { SafekeepingSheet } from './book/safekeeping';
import { BookmarksSheet } from './bookmarks';
import { CoachCard } from './coach-card';
import { ClubContext, type ScreenServices } from './context';
import { Dialog } from './dialog';
import { KeysSheet } from './keys';
import { MenuSheet } from './menu';
import { NumberSheet } from './number';
import { PasteSheet } from './paste';
import { GoalCard, PuzzleScore } from './puzzles/banner';
import { LearnSheet } from './puzzles/learn';
import { PuzzlesSheet } from './puzzles/sheet';
import { GiveUpSheet, LeaveSheet, ShowMeSheet } from './questions';
import { RulesSheet } from './rules';
import { ShareSheet } from './share';
import { WinSheet } from './win';

function SheetContent({ sheet }: { sheet: Sheet }) {
  switch (sheet.name) {
    case 'menu':
      return <MenuSheet />;
    case 'keys':
      return <KeysSheet />;
    case 'bookmarks':
      return <BookmarksSheet />;
    case 'win':
      return <WinSheet />;
    case 'number':
      return <NumberSheet />;
    case 'erase':
      return <EraseSheet />;
    case 'safekeeping':
      return <SafekeepingSheet />;
    case 'share':
      return <ShareSheet />;
    case 'paste':
      return <PasteSheet />;
    case 'rules':
      return <RulesSheet />;
    case 'learn':
      return <LearnSheet />;
    case 'puzzles':
      return <PuzzlesSheet />;
    case 'show-me':
      return <ShowMeSheet />;
    case 'give-up':
      return <GiveUpSheet game={sheet.game} />;
    case 'leave':
      return <LeaveSheet request={sheet.request} />;
    case 'book':
      return <BookSheet firstPart={sheet.part} />;
  }
}

/** Gives the function that draws the screens after `room`. It draws at once, as the twin does. */
export function mountScreens(room: HTMLElement, dispatch: Dispatch, services: ScreenServices): ShowScreens {
  const root = document.createElement('div');
  room.after(root);
  return ({ state, frame, coachBox }, sheet) => {
    const [review, sitting] = [reviewOf(state), sittingOf(state)];
    root.toggleAttribute('data-four-colours', state.settings.fourColours);
    render(
      <ClubContext.Provider value={{ ...services, state, dispatch }}>
        {sitting && <PuzzleScore sitting={sitting} box={frame.lamp} />}
        {sitting && frame.banner && <GoalCard sitting={sitting} box={frame.banner} />}
        {coachBox && <CoachCard box={coachBox} />}
        {review && frame.panel && <AnalysisBoard review={review} panel={frame.panel} field={frame.field} />}
        {sheet && (
          <Dialog key={sheet.name} name={sheet.name}>
            <SheetContent sheet={sheet} />
          </Dialog>
        )}
      </ClubContext.Provider>,
      root,
    );
  };
}
