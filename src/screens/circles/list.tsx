import { useState } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import { suitPath } from '../../art/signs';
import type { Circle } from '../../contract/circles';
import { plainName } from '../../record/rival';
import { say } from '../../words/say';
import { waxOf } from '../friends/friend-seal';
import { NameField } from '../friends/name-field';
import { useClub } from '../kit/context';
import { useToday } from '../kit/hooks';
import { Button, Icon, Send } from '../kit/parts';
import { useHasRelay } from '../kit/relay-hooks';
import { circleName, useEntering } from './hooks';
import './circles.css';

const SPADES = 3;
const MOST_CHAIRS = 8;

/** A small table, with a chair for each member. */
function CircleSign({ members }: Circle) {
  const chairs = members.slice(0, MOST_CHAIRS);
  return (
    <svg class="seal circle-sign" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="baize-top" r={33} />
      <path d={suitPath(SPADES)} transform="scale(0.024)" />
      {chairs.map((member, place) => (
        <circle
          key={member.signingKeys[0]}
          data-wax={member.isYou ? 'green' : waxOf(member)}
          r={9}
          cy={-41}
          transform={`rotate(${(360 * place) / chairs.length})`}
        />
      ))}
    </svg>
  );
}

function CircleRow({ circle }: { circle: Circle }) {
  const today = useToday();
  const { id, members, standing } = circle;
  const played = members.filter(({ results }) => results[today]).length;
  return (
    <Send class="row friend" command={openScreen({ name: 'circle', id })}>
      <CircleSign {...circle} />
      <span class="who">
        <bdi>{circleName(circle)}</bdi>{' '}
        <small>
          {standing === 'closed'
            ? say('circle-closed')
            : say('circle-played', { played, members: members.length })}
        </small>
      </span>
      <Icon name="chevron-right" />
    </Send>
  );
}

/** The name that the player goes by, until another is typed. Taking it gives the reason if there is none. */
export function usePlayerName(onRemark: (remark: string) => void) {
  const { state, dispatch } = useClub();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? state.settings.name;
  function takeName(): string {
    const plain = plainName(name);
    if (!plain) onRemark(say('circle-needs-name'));
    else if (!state.settings.name) dispatch({ type: 'set', settings: { name: plain } });
    return plain;
  }
  return { name, setName: setTyped, takeName };
}

function StartForm({ onRemark }: { onRemark: (remark: string) => void }) {
  const { circles } = useClub();
  const { name, setName, takeName } = usePlayerName(onRemark);
  const [title, setTitle] = useState('');
  const { enter, isBusy } = useEntering(onRemark);
  const start = (event: Event) => {
    event.preventDefault();
    const taken = takeName();
    if (circles && taken) enter(() => circles.join({ name: taken, title }), 0);
  };
  return (
    <form class="start-circle" onSubmit={start}>
      <NameField label={say('circle-your-name')} value={name} onInput={setName} />
      <NameField label={say('circle-title')} value={title} onInput={setTitle} isOfCircle />
      <Button type="submit" class="action copy" data-action="new-circle" aria-disabled={isBusy}>
        <Icon name="plus" />
        {say('circle-start')}
      </Button>
      <Send class="action copy" data-action="join-circle" command={openScreen({ name: 'join-circle' })}>
        {say('circle-have-invitation')}
      </Send>
    </form>
  );
}

/** Why there can be no circle here, if there cannot. */
export function useObstacle(): string | undefined {
  const hasRelay = useHasRelay();
  if (!useClub().circles) return say('circles-private');
  return hasRelay === false ? say('circles-no-relay') : undefined;
}

export function Circles({
  circles,
  onRemark,
}: {
  circles: readonly Circle[];
  onRemark: (remark: string) => void;
}) {
  const obstacle = useObstacle();
  return (
    <section class="circles">
      <h3>{say('circles')}</h3>
      <p class="note">{say('circles-note')}</p>
      {circles.map((circle) => (
        <CircleRow key={circle.id} circle={circle} />
      ))}
      {obstacle ? <p>{obstacle}</p> : <StartForm onRemark={onRemark} />}
    </section>
  );
}
