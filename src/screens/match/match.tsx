import { askFor, openScreen } from '../../activities/activity';
import { judge } from '../../book/judging';
import { type Decided, type Meeting, meetingAt, type Rivalry } from '../../book/rivalries';
import type { IconName } from '../../contract/icon';
import type { Side } from '../../contract/screen';
import type { Venue } from '../../record/attempt';
import { sameTable, tableLike } from '../../tables/request';
import { tableName } from '../../words/names';
import { say, sentences } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { isCarried, useFellows } from '../circles/hooks';
import { useChallenger, useEncounters, useRivalries, useUnsent } from '../friends/hooks';
import { besideOwn, describeMargin, describeWinner, sendLabel, sideName } from '../friends/results';
import { useClub } from '../kit/context';
import { useOwnGame } from '../kit/hooks';
import { Button, Icon } from '../kit/parts';
import { MatchScene, PegBoard, Plaque, ResultCards } from './scene';

interface WayOn {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
}

/** The first is the brass one. */
const buttonsFor = (ways: readonly (WayOn | false | undefined)[]) =>
  ways
    .flatMap((way) => way || [])
    .map(({ icon, label, onClick }, place) => (
      <Button key={icon} class={place === 0 ? 'brass' : 'on-felt'} onClick={onClick}>
        <Icon name={icon} />
        {label}
      </Button>
    ));

/** The way to the link that a match needs sent, unless a circle carries it. */
function useSending() {
  const withGame = useOwnGame();
  const fellows = useFellows();
  return ({ match, game: id }: Meeting): WayOn | undefined =>
    isCarried(fellows, match)
      ? undefined
      : {
          icon: match.isOwn ? 'link' : 'send',
          label: sendLabel(match),
          onClick: () => withGame(id, (game) => openScreen({ name: 'challenge', game, match: match.id })),
        };
}

function Result({ rivalry, meeting }: { rivalry: Rivalry; meeting: Decided }) {
  const { dispatch } = useClub();
  const withGame = useOwnGame();
  const challenge = useChallenger();
  const sending = useSending();
  const { match, own, theirs, judgement } = meeting;
  const other = { name: rivalry.name, game: theirs.game };
  const sides = [{ game: own }, other];
  const toPlay = meetingAt(rivalry, 'own');
  const sent = meetingAt(rivalry, 'theirs');
  const actions = buttonsFor([
    !match.isOwn && sending(meeting),
    toPlay
      ? {
          icon: 'play',
          label: say('rival-your-turn'),
          onClick: () => dispatch(askFor({ use: 'match', id: toPlay.match.id })),
        }
      : {
          icon: 'repeat',
          label: say('match-rematch'),
          onClick: () => challenge(rivalry, tableLike(theirs.venue)),
        },
    sent && sending(sent),
    {
      icon: 'columns-2',
      label: say('compare'),
      onClick: () => withGame(meeting.game, (game) => besideOwn(game, other)),
    },
  ]);
  const name = friendName(rivalry);
  return (
    <MatchScene heading={say(match.isOwn ? 'match-answered' : 'match-against', { name })} actions={actions}>
      <Plaque
        table={tableName(theirs.venue.table)}
        title={describeWinner(judgement, sides)}
        margin={describeMargin(judgement)}
      />
      <ResultCards sides={sides} winner={judgement.winner} />
      <PegBoard rivalry={rivalry} winner={judgement.winner} />
      <p class="match-rule">
        {sentences(
          !match.isOwn && theirs.venue.table.kind === 'evening' && say('match-evening'),
          say('match-rule'),
          say('match-trust'),
        )}
      </p>
    </MatchScene>
  );
}

/** A challenge that has not been played by both. */
function Undecided({ rivalry, meeting }: { rivalry: Rivalry; meeting: Meeting }) {
  const { state, dispatch } = useClub();
  const sending = useSending();
  const name = friendName(rivalry);
  const table = state.book?.games.get(meeting.game)?.table;
  const play = () => dispatch(askFor({ use: 'match', id: meeting.match.id }));
  const isOwnTurn = meeting.turn === 'own';
  const isOwed = useUnsent()(rivalry) === meeting;
  const actions = buttonsFor([
    isOwnTurn ? { icon: 'play', label: say('paste-play'), onClick: play } : sending(meeting),
  ]);
  return (
    <MatchScene heading={say('match-against', { name })} actions={actions}>
      <Plaque
        table={table && tableName(table)}
        title={
          isOwnTurn
            ? say('rival-your-turn')
            : isOwed
              ? sendLabel(meeting.match)
              : say('rival-waiting', { name })
        }
      />
      <PegBoard rivalry={rivalry} />
      <p class="match-rule">{say('match-rule')}</p>
    </MatchScene>
  );
}

export function MatchScreen({ id }: { id: string }) {
  const isRead = !!useRivalries();
  const found = useEncounters().find(({ meeting }) => meeting.match.id === id);
  if (!found)
    return (
      <MatchScene heading="">
        <Plaque title={say(isRead ? 'match-gone' : 'book-opening')} />
      </MatchScene>
    );
  const { rivalry, meeting } = found;
  return meeting.turn === 'nobody' ? (
    <Result rivalry={rivalry} meeting={meeting} />
  ) : (
    <Undecided rivalry={rivalry} meeting={meeting} />
  );
}

/** An answer to a challenge that this book did not send, as from a group's chat. */
export function OthersMatchScreen({ venue, sides }: { venue: Venue; sides: readonly Side[] }) {
  const { dispatch } = useClub();
  const judgement = judge(sides[0].game, sides[1].game);
  const play = askFor({ use: 'link', table: sameTable(venue), moves: [] });
  const actions = buttonsFor([
    { icon: 'play', label: say('control-table-only'), onClick: () => dispatch(play) },
    {
      icon: 'columns-2',
      label: say('compare'),
      onClick: () => dispatch(openScreen({ name: 'compare', venue, sides })),
    },
  ]);
  return (
    <MatchScene heading={say('match-answered', { name: sideName(sides[1]) })} actions={actions}>
      <Plaque
        table={tableName(venue.table)}
        title={describeWinner(judgement, sides)}
        margin={describeMargin(judgement)}
      />
      <ResultCards sides={sides} winner={judgement.winner} />
      <p class="match-rule">{sentences(say('match-not-yours'), say('match-rule'))}</p>
    </MatchScene>
  );
}
