import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { backsEarnedBy, isEarnedBy } from '../../book/backs';
import { EARNED_ROOMS, ROOM_FEATS } from '../../book/earned-rooms';
import type { Encounter } from '../../book/rivalries';
import { perform } from '../../contract/input';
import type { Settings } from '../../contract/settings';
import { tableLink } from '../../links/share';
import type { Game } from '../../record/game';
import { say } from '../../words/say';
import { useRivalries } from '../friends/hooks';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { PaintedBack } from '../kit/painted';
import { Button, Send } from '../kit/parts';
import { useSender } from '../kit/sender';
import { CircleCards } from './circle-cards';
import { eveningLines } from './honours';
import { MatchCard, RaceCard } from './match-card';

function Reward({
  title,
  name,
  feat,
  settings,
  children,
}: {
  title: string;
  name: string;
  feat: string;
  settings: Partial<Settings>;
  children?: ComponentChildren;
}) {
  const now = useClub().state.settings;
  const isInUse = (settings.back ?? now.back) === now.back && (settings.room ?? now.room) === now.room;
  return (
    <div class="keepsake swatch">
      {children}
      <p>
        <span class="eyebrow">{title}</span> <b>{name}</b> <small>{feat}</small>
      </p>
      <Send command={{ type: 'set', settings }}>
        {say(isInUse ? 'win-back-in-use' : 'win-use-back')}
        <span class="unseen"> {name}</span>
      </Send>
    </div>
  );
}

function EveningLines({ game, lines }: { game: Game; lines: string }) {
  const { addressOf } = useClub();
  const sender = useSender();
  return (
    <div class="keepsake lines">
      <p>{lines}</p>
      <Button
        class="minor"
        onClick={() => sender.send(`${lines}\n${addressOf(tableLink(game))}`, false, say('evening-lines'))}
      >
        {say('evening-lines-copy')}
      </Button>
      <Send class="minor" command={perform('calendar')}>
        {say('calendar')}
      </Send>
      <small role="alert">{sender.remark}</small>
      {sender.uncopied}
    </div>
  );
}

/** What this win has brought: a challenge's outcome, lines for a chat, and rewards. */
export function Keepsakes({
  game,
  par,
  encounters,
}: {
  game: Game;
  par?: number;
  encounters: readonly Encounter[];
}) {
  const results = useResults();
  const isRead = !!useRivalries();
  const { otherItems } = useClub().state;
  const backs = useMemo(() => backsEarnedBy(results, game.id), [results, game.id]);
  const rooms = useMemo(
    () =>
      EARNED_ROOMS.filter((room) => {
        const { needs, count } = ROOM_FEATS[room];
        return isEarnedBy({ needs, count: (some) => count(some, otherItems) }, results, game.id);
      }),
    [results, otherItems, game.id],
  );
  const { rival, result, table } = game;
  if (result?.outcome !== 'won') return null;
  return (
    <>
      <div class="keepsakes first">
        {encounters.map((encounter) => (
          <MatchCard key={encounter.meeting.match.id} encounter={encounter} />
        ))}
        {rival && isRead && encounters.length === 0 && <RaceCard game={game} rival={rival} win={result} />}
        {table.kind === 'evening' && !game.isPractice && <CircleCards date={table.date} />}
        {table.kind === 'evening' && !game.isPractice && (
          <EveningLines game={game} lines={eveningLines(game, table.date, result, results, par)} />
        )}
      </div>
      <div class="keepsakes last">
        {rooms.map((room) => (
          <Reward
            key={room}
            title={say('win-new-room')}
            name={say(`room-${room}`)}
            feat={say(`room-${room}-feat`)}
            settings={{ room }}
          />
        ))}
        {backs.map((back) => (
          <Reward
            key={back}
            title={say('win-prize')}
            name={say(`back-${back}`)}
            feat={say(`back-${back}-feat`)}
            settings={{ back }}
          >
            <PaintedBack back={back} />
          </Reward>
        ))}
      </div>
    </>
  );
}
