import { useMemo } from 'preact/hooks';
import { BACK_IDS, BACKS } from '../../book/backs';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { PaintedBack } from '../kit/painted';
import { Button, Heading, Icon } from '../kit/parts';
import './backs.css';

export function CardBacks() {
  const results = useResults();
  const { state, dispatch } = useClub();
  const progress = useMemo(
    () => BACK_IDS.map((back) => ({ back, needs: BACKS[back].needs, done: BACKS[back].count(results) })),
    [results],
  );
  const card = ({ back, needs, done }: (typeof progress)[number]) => {
    const isEarned = done >= needs;
    const isInUse = state.settings.back === back;
    const feat = say(`back-${back}-feat`);
    return (
      <Button
        key={back}
        aria-pressed={isInUse}
        tabIndex={isEarned ? 0 : -1}
        aria-disabled={!isEarned || undefined}
        onClick={() => isEarned && dispatch({ type: 'set', settings: { back } })}
      >
        <PaintedBack back={back} />
        {(isInUse || !isEarned) && <Icon name={isEarned ? 'check' : 'lock'} />}
        <b>{`${say(`back-${back}`)} `}</b>
        <small>{isEarned || needs === 1 ? feat : say('backs-progress', { feat, done, needs })}</small>
      </Button>
    );
  };
  const earned = progress.filter(({ done, needs }) => done >= needs).length;
  return (
    <>
      <Heading title={say('backs')} note={say('backs-earned', { earned, all: progress.length })} />
      <p class="note small">{say('backs-rule')}</p>
      <div class="backs">{progress.map(card)}</div>
    </>
  );
}
