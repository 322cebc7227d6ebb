import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import { backsEarnedBy, CLARET_ROOM, isEarnedBy } from '../../book/backs';
import type { Settings } from '../../contract/settings';
import { tableLink } from '../../links/share';
import type { Result, Rival } from '../../record/attempt';
import type { Game } from '../../record/game';
import { leadOver } from '../../record/rival';
import { clockText } from '../../words/figures';
import { say } from '../../words/say';
import { rivalName } from '../../words/table-facts';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { PaintedBack } from '../kit/painted';
import { Button, Send } from '../kit/parts';
import { useSender } from '../kit/sender';
import { describeLead, eveningLines } from './honours';

function RivalCard({ game, rival, win }: { game: Game; rival: Rival; win: Result }) {
  const lead = leadOver(rival, win);
  const row = (name: string, { time, moves }: Pick<Result, 'time' | 'moves'>) => (
    <span class="score-line">
      <bdi>{name}</bdi> <span>{clockText(time)}</span> <span>{say('count-moves', { moves })}</span>
    </span>
  );
  return (
    <Send class="keepsake rival" command={openScreen({ name: 'compare', game })}>
      <span>
        <span class="eyebrow">
          {say('rival-outcome', { outcome: lead > 0 ? 'beaten' : lead < 0 ? 'stands' : 'level' })}
        </span>
        <b>{describeLead(lead)}</b>
        <small>{say('compare')}</small>
      </span>
      <span>
        {row(say('rival-you'), win)}
        {row(rivalName(rival), rival)}
      </span>
    </Send>
  );
}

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
      <Send command={{ type: 'set', settings }}>{say(isInUse ? 'win-back-in-use' : 'win-use-back')}</Send>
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
      <small role="alert">{sender.remark}</small>
      {sender.uncopied}
    </div>
  );
}

/** What this win has brought: a challenge's outcome, lines for a chat, and rewards. */
export function Keepsakes({ game, par }: { game: Game; par?: number }) {
  const results = useResults();
  const [backs, hasRoom] = useMemo(
    () => [backsEarnedBy(results, game.id), isEarnedBy(CLARET_ROOM, results, game.id)] as const,
    [results, game.id],
  );
  const { rival, result, table } = game;
  if (result?.outcome !== 'won') return null;
  return (
    <>
      <div class="keepsakes first">
        {rival && <RivalCard game={game} rival={rival} win={result} />}
        {table.kind === 'evening' && !game.isPractice && (
          <EveningLines game={game} lines={eveningLines(game, table.date, result, par)} />
        )}
      </div>
      <div class="keepsakes last">
        {hasRoom && (
          <Reward
            title={say('win-new-room')}
            name={say('room-claret')}
            feat={say('room-claret-feat')}
            settings={{ room: 'claret' }}
          />
        )}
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
