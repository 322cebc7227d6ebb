import { render } from 'preact';
import type { ShowScreens } from '../page/lazy-screens';
import type { Dispatch } from '../play/command';
import { reviewOf } from '../play/mode';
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
    const review = reviewOf(state);
    root.toggleAttribute('data-four-colours', state.settings.fourColours);
    render(
      <ClubContext.Provider value={{ ...services, state, dispatch }}>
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
