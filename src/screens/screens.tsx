import { render } from 'preact';
import { bottomOf } from '../layout/geometry';
import type { ShowScreens } from '../page/lazy-screens';
import type { Dispatch } from '../play/command';
import { reviewOf } from '../play/mode';
import type { Sheet } from '../play/sheet';
import { BookSheet } from './book/book';
import { EraseSheet } from './book/export-and-import';
import { SafekeepingSheet } from './book/safekeeping';
import { ClubContext, type ScreenServices } from './context';
import { Dialog } from './dialog';
import { KeysSheet } from './keys';
import { MenuSheet } from './menu';
import { NumberSheet } from './number';
import { PasteSheet } from './paste';
import { GiveUpSheet, LeaveSheet, ShowMeSheet } from './questions';
import { ReviewPanel } from './review-panel';
import { RulesSheet } from './rules';
import { ShareSheet } from './share';
import { WinSheet } from './win';

function SheetContent({ sheet }: { sheet: Sheet }) {
  switch (sheet.name) {
    case 'menu':
      return <MenuSheet />;
    case 'keys':
      return <KeysSheet />;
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
  return ({ state, frame }, sheet) => {
    const review = reviewOf(state);
    render(
      <ClubContext.Provider value={{ ...services, state, dispatch }}>
        {review && <ReviewPanel review={review} top={bottomOf(frame.field)} />}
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
