import { firstAttempts } from '../../book/evenings';
import { eveningStandings, type Member } from '../../book/standings';
import type { Circle } from '../../contract/circles';
import { daysAfter } from '../../formats/date';
import type { SharedResult } from '../../record/shared-schema';
import { eveningVenue } from '../../tables/dealing';
import { clockText, dateText, numberText } from '../../words/figures';
import { say } from '../../words/say';
import { gradeAndPar } from '../../words/table-facts';
import { besideOwn } from '../friends/results';
import { useClub } from '../kit/context';
import { useOwnGame } from '../kit/hooks';
import { Icon } from '../kit/parts';
import { EveningBanner } from './banner';
import { MemberRow } from './member-row';

/** The id of the player's first attempt at that evening, once it has ended. */
export function useOwnEvening(date: string): string | undefined {
  const { book } = useClub().state;
  return book ? firstAttempts(book).get(date)?.id : undefined;
}

function Figures({ result, showsMoves }: { result?: SharedResult; showsMoves: boolean }) {
  if (result?.outcome !== 'won')
    return <span class="quiet">{say(result ? 'circle-not-won' : 'circle-not-played')}</span>;
  return (
    <>
      <span class="won-word">{say('circle-won')}</span> <b class="time">{clockText(result.time)}</b>{' '}
      <span class="count">
        {showsMoves ? <span aria-hidden="true">{numberText(result.moves)}</span> : <Icon name="lock" />}
        {showsMoves && <span class="unseen">{say('count-moves', result)}</span>}
      </span>
    </>
  );
}

interface EveningProps {
  circle: Circle;
  date: string;
  today: string;
  onTurn: (date: string) => void;
}

export function EveningPage({ circle, date, today, onTurn }: EveningProps) {
  const { circles } = useClub();
  const withGame = useOwnGame();
  const ownGame = useOwnEvening(date);
  const rows = eveningStandings(circle.members, date);
  const bestOther = rows.find(({ member, result }) => result && !member.isYou)?.member;
  const compare = async ({ name, signingKeys }: Member, id: string) => {
    const game = await circles?.gameOf(circle.id, signingKeys[0], date);
    await withGame(id, (own) => game && besideOwn(own, { name, game }));
  };
  const turn = (to: string) => (to >= circle.since && to <= today ? () => onTurn(to) : undefined);
  return (
    <>
      <EveningBanner
        title={say('menu-evening')}
        note={[dateText(date, 'long'), gradeAndPar(eveningVenue(date).table)].filter(Boolean).join(' · ')}
        earlier={{ label: say('circle-earlier'), onClick: turn(daysAfter(date, -1)) }}
        later={{ label: say('circle-later'), onClick: turn(daysAfter(date, 1)) }}
      />
      <p class="columns note">
        <span>{say('circle-members', { members: rows.length })}</span>
        <span aria-hidden="true">{say('log-by-time')}</span>
        <span aria-hidden="true">{say('log-by-moves')}</span>
      </p>
      <ol class="standings">
        {rows.map(({ member, result, rank }) => {
          const other = member.isYou ? bestOther : result && member;
          const isTonightsWin = result?.outcome === 'won' && date === today;
          return (
            <MemberRow
              key={member.signingKeys[0]}
              member={member}
              rank={rank}
              note={
                result?.outcome === 'won' && result.help !== 'none' ? say(`help-${result.help}`) : undefined
              }
              attributes={
                isTonightsWin ? { 'data-standing': member.name, 'data-moves': result.moves } : undefined
              }
              onClick={ownGame && other ? () => compare(other, ownGame) : undefined}
            >
              <Figures result={result} showsMoves={!!ownGame} />
            </MemberRow>
          );
        })}
      </ol>
      {bestOther && (
        <p class="note hint-line">
          <Icon name={ownGame ? 'columns-2' : 'lock'} />
          {say(ownGame ? 'circle-tap-row' : 'circle-locked')}
        </p>
      )}
      <p class="note small">{say('circle-rule')}</p>
    </>
  );
}
