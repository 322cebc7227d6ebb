// First, so that each screen's own styles come after them.
import './kit/sheet.css';
import '../activities/late';
import '../words/late-english';
import type { Bus } from '../app/bus';
import { overlayOf, screenOf } from '../app/stack';
import type { Screen } from '../contract/screen';
import { ActivityParts } from './activity-parts';
import { Coach } from './coach/coach-card';
import { keepTranslatable } from './kit/translatable';
import './kit/fields.css';
import './kit/tiny.css';
import { render } from 'preact';
import { type Courts, Supplies } from '../art/supplies';
import type { ShowScreens } from '../page/lazy-screens';
import { BookSheet } from './book/book';
import { EraseSheet } from './book/erase';
import { SafekeepingSheet } from './book/safekeeping';
import { BookmarksSheet } from './bookmarks/bookmarks';
import { ChallengeSheet } from './challenge/challenge';
import { CompareSheet } from './challenge/compare';
import { JoinSheet } from './circles/join';
import { LeaveCircleSheet, RenewCircleSheet, SheetOfCircle } from './circles/sheets';
import { CellsSheet } from './deal/cells';
import { NewGameSheet } from './deal/new-game';
import { NumberSheet } from './deal/number';
import { PasteSheet } from './deal/paste';
import { CodeSheet } from './devices/code';
import { LinkSheet } from './devices/link';
import { ChangeCodeSheet, DeviceSheet, UnlinkSheet } from './devices/partings';
import { FriendsSheet } from './friends/friends';
import { NewChallengeSheet } from './friends/new-challenge';
import { RemoveRivalSheet } from './friends/rivals';
import { HistorySheet } from './history/history';
import { KeysSheet } from './keys/keys';
import { ClubContext, type ScreenServices } from './kit/context';
import { Dialog } from './kit/dialog';
import { GradesSheet } from './learn/grades';
import { LearnSheet } from './learn/learn';
import { RulesSheet } from './learn/rules';
import { Lobby } from './lobby/lobby';
import { PutAsideSheet } from './lobby/put-aside';
import { ThisGameSheet } from './lobby/this-game';
import { MatchScreen, OthersMatchScreen } from './match/match';
import { PuzzlesSheet } from './puzzles/sheet';
import { GiveUpSheet, HopelessSheet, LeaveSheet, OutlookSheet, ShowMeSheet } from './questions/questions';
import { ScreenshotHelpSheet, SetUpStart } from './set-up/start';
import { WholePicture } from './set-up/whole-picture';
import { SettingsSheet } from './settings/settings';
import { VeteranSheet } from './settings/veteran';
import { HandOverSheet } from './share/hand-over';
import { ShareSheet } from './share/share';
import { Victory } from './victory/victory';

function ScreenContent({ screen }: { screen: Screen }) {
  switch (screen.name) {
    case 'lobby':
      return <Lobby />;
    case 'keys':
      return <KeysSheet />;
    case 'bookmarks':
      return <BookmarksSheet />;
    case 'victory':
      return <Victory />;
    case 'number':
      return <NumberSheet />;
    case 'erase':
      return <EraseSheet />;
    case 'safekeeping':
      return <SafekeepingSheet />;
    case 'device-code':
      return <CodeSheet />;
    case 'link':
      return <LinkSheet key={screen.text} given={screen.text} />;
    case 'device':
      return <DeviceSheet id={screen.id} />;
    case 'unlink':
      return <UnlinkSheet />;
    case 'change-code':
      return <ChangeCodeSheet />;
    case 'share':
      return <ShareSheet />;
    case 'paste':
      return <PasteSheet />;
    case 'set-up':
      return <SetUpStart />;
    case 'screenshot':
      return <WholePicture />;
    case 'screenshot-help':
      return <ScreenshotHelpSheet />;
    case 'rules':
      return <RulesSheet />;
    case 'learn':
      return <LearnSheet />;
    case 'puzzles':
      return <PuzzlesSheet />;
    case 'settings':
      return <SettingsSheet />;
    case 'new-game':
      return <NewGameSheet />;
    case 'cells':
      return <CellsSheet game={screen.gameName} />;
    case 'this-game':
      return <ThisGameSheet />;
    case 'put-aside':
      return <PutAsideSheet />;
    case 'veteran':
      return <VeteranSheet />;
    case 'history':
      return <HistorySheet id={screen.id} />;
    case 'hand-over':
      return <HandOverSheet />;
    case 'hopeless':
      return <HopelessSheet />;
    case 'challenge':
      return <ChallengeSheet game={screen.game} matchId={screen.match} />;
    case 'compare':
      return <CompareSheet venue={screen.venue} sides={screen.sides} />;
    case 'match':
      return <MatchScreen key={screen.id} id={screen.id} />;
    case 'others-match':
      return <OthersMatchScreen venue={screen.venue} sides={screen.sides} />;
    case 'friends':
      return <FriendsSheet isList={screen.isList} />;
    case 'circle':
    case 'invite':
    case 'circle-settings':
      return <SheetOfCircle name={screen.name} id={screen.id} date={screen.date} />;
    case 'join-circle':
      return <JoinSheet key={screen.text} given={screen.text} />;
    case 'leave-circle':
      return <LeaveCircleSheet id={screen.id} />;
    case 'renew-circle':
      return <RenewCircleSheet id={screen.id} />;
    case 'new-challenge':
      return <NewChallengeSheet />;
    case 'remove-rival':
      return <RemoveRivalSheet />;
    case 'show-me':
      return <ShowMeSheet />;
    case 'outlook':
      return <OutlookSheet />;
    case 'grades':
      return <GradesSheet />;
    case 'give-up':
      return <GiveUpSheet game={screen.game} />;
    case 'leave':
      return <LeaveSheet request={screen.request} />;
    case 'book':
      return <BookSheet part={screen.part} />;
  }
}

/** Gives the function that draws the screens after `table`. It draws at once, as the twin does. */
export function mountScreens(table: HTMLElement, bus: Bus, services: ScreenServices): ShowScreens {
  keepTranslatable();
  const root = document.createElement('div');
  table.after(root);
  const supplies = new Supplies();
  let courts: Courts = new Map();
  const show: ShowScreens = (view, showsScreen) => {
    const state = bus.state();
    const screen = showsScreen ? screenOf(state) : undefined;
    const overlay = overlayOf(state);
    const { card } = view.table;
    if (screen && !supplies.isSettled) void supplies.fetch();
    supplies.onDelivery = () => {
      courts = new Map(supplies.courts);
      show(view, showsScreen);
    };
    root.toggleAttribute('data-four-colours', state.settings.fourColours);
    render(
      <ClubContext.Provider value={{ ...services, state, dispatch: bus.dispatch, courts, room: view.room }}>
        {overlay && <ActivityParts overlay={overlay} view={view} />}
        {card && view.coachBox && <Coach key={`coach ${state.language}`} card={card} box={view.coachBox} />}
        {screen && (
          <Dialog key={screen.name} screen={screen}>
            <ScreenContent screen={screen} />
          </Dialog>
        )}
      </ClubContext.Provider>,
      root,
    );
  };
  return show;
}
