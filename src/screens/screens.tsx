// First, so that each screen's own styles come after them.
import './kit/sheet.css';
import './kit/fields.css';
import './kit/tiny.css';
import { render } from 'preact';
import { type Courts, Supplies } from '../art/supplies';
import type { ShowScreens } from '../page/lazy-screens';
import type { Dispatch } from '../play/command';
import { reviewOf, sittingOf } from '../play/mode';
import type { Sheet } from '../play/sheet';
import { BookSheet } from './book/book';
import { EraseSheet } from './book/export-and-import';
import { SafekeepingSheet } from './book/safekeeping';
import { BookmarksSheet } from './bookmarks/bookmarks';
import { ChallengeSheet } from './challenge/challenge';
import { CompareSheet } from './challenge/compare';
import { CoachCard } from './coach/coach-card';
import { FamilySheet } from './deal/family';
import { NumberSheet } from './deal/number';
import { PasteSheet } from './deal/paste';
import { HistorySheet } from './history/history';
import { KeysSheet } from './keys/keys';
import { ClubContext, type ScreenServices } from './kit/context';
import { Dialog } from './kit/dialog';
import { LearnSheet } from './learn/learn';
import { RulesSheet } from './learn/rules';
import { Lobby } from './lobby/lobby';
import { GoalCard, PuzzleScore } from './puzzles/banner';
import { PuzzlesSheet } from './puzzles/sheet';
import { GiveUpSheet, HopelessSheet, LeaveSheet, ShowMeSheet } from './questions/questions';
import { AnalysisBoard } from './review/board';
import { SettingsSheet } from './settings/settings';
import { HandOverSheet } from './share/hand-over';
import { ShareSheet } from './share/share';
import { Victory } from './victory/victory';

function SheetContent({ sheet }: { sheet: Sheet }) {
  switch (sheet.name) {
    case 'menu':
      return <Lobby />;
    case 'keys':
      return <KeysSheet />;
    case 'bookmarks':
      return <BookmarksSheet />;
    case 'win':
      return <Victory />;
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
    case 'settings':
      return <SettingsSheet />;
    case 'family':
      return <FamilySheet />;
    case 'history':
      return <HistorySheet id={sheet.id} />;
    case 'hand-over':
      return <HandOverSheet />;
    case 'hopeless':
      return <HopelessSheet />;
    case 'challenge':
      return <ChallengeSheet game={sheet.game} />;
    case 'compare':
      return <CompareSheet game={sheet.game} />;
    case 'show-me':
      return <ShowMeSheet />;
    case 'give-up':
      return <GiveUpSheet game={sheet.game} />;
    case 'leave':
      return <LeaveSheet request={sheet.request} />;
    case 'book':
      return <BookSheet part={sheet.part} />;
  }
}

/** Gives the function that draws the screens after `room`. It draws at once, as the twin does. */
export function mountScreens(room: HTMLElement, dispatch: Dispatch, services: ScreenServices): ShowScreens {
  const root = document.createElement('div');
  room.after(root);
  const supplies = new Supplies();
  let courts: Courts = new Map();
  const show: ShowScreens = (view, sheet) => {
    const { state, frame, coachBox } = view;
    if (sheet && !supplies.isSettled) void supplies.fetch();
    supplies.onDelivery = () => {
      courts = new Map(supplies.courts);
      show(view, sheet);
    };
    const review = reviewOf(state);
    const sitting = sittingOf(state);
    root.toggleAttribute('data-four-colours', state.settings.fourColours);
    render(
      <ClubContext.Provider value={{ ...services, state, dispatch, courts, room: view.room }}>
        {sitting && <PuzzleScore sitting={sitting} box={frame.lamp} />}
        {sitting && frame.banner && <GoalCard sitting={sitting} box={frame.banner} />}
        {coachBox && <CoachCard key={`coach ${state.language}`} box={coachBox} />}
        {review && frame.panel && (
          <AnalysisBoard key={state.language} review={review} panel={frame.panel} field={frame.field} />
        )}
        {sheet && (
          <Dialog key={sheet.name} sheet={sheet}>
            <SheetContent sheet={sheet} />
          </Dialog>
        )}
      </ClubContext.Provider>,
      root,
    );
  };
  return show;
}
