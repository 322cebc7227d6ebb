// The sheets that invite to a circle, rename it, or part from it.

import { useState } from 'preact/hooks';
import { BACK, openScreen } from '../../activities/activity';
import { membershipsOf } from '../../book/memberships';
import { MOST_MEMBERS } from '../../book/standings';
import type { Circle } from '../../contract/circles';
import { codeLink } from '../../links/link';
import { plainName } from '../../record/rival';
import { edited } from '../../record/secret-items';
import { say } from '../../words/say';
import { NameField } from '../friends/name-field';
import { CodeCard } from '../kit/code-card';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { Way } from '../kit/way';
import { CircleSheet } from './circle';
import { useCircles, useEntering } from './hooks';

function InviteSheet({ circle }: { circle: Circle }) {
  return (
    <Paper title={say('circle-invite')}>
      <div class="code-sheet" data-invite={codeLink('circle', circle.code)}>
        <p class="centred">{say('circle-invite-text', { most: MOST_MEMBERS })}</p>
        <CodeCard kind="circle" code={circle.code} note={say('circle-or-type')} />
        <p class="note small">{say('circle-invite-note')}</p>
      </div>
    </Paper>
  );
}

function SettingsSheet({ circle }: { circle: Circle }) {
  const { state, dispatch } = useClub();
  const { id } = circle;
  const memberships = membershipsOf(state.otherItems, id);
  const [name, setName] = useState(memberships.at(-1)?.name ?? '');
  const [title, setTitle] = useState(circle.title.text);
  const [remark, setRemark] = useState('');
  const save = (event: Event) => {
    event.preventDefault();
    if (!plainName(name)) return setRemark(say('circle-needs-name'));
    const now = Date.now();
    const text = plainName(title);
    const change = {
      name: plainName(name),
      title: text === circle.title.text ? circle.title : { text, at: Math.max(now, circle.title.at + 1) },
    };
    dispatch({ type: 'other-items', otherItems: memberships.map((each) => edited(each, change, now)) });
    dispatch(BACK);
  };
  const actions = (
    <Button type="submit" form="naming" class="action main">
      {say('code-done')}
    </Button>
  );
  return (
    <Paper title={say('circle-settings')} remark={remark} actions={actions}>
      <form id="naming" onSubmit={save}>
        <NameField label={say('circle-your-name')} value={name} onInput={setName} />
        <NameField label={say('circle-title')} value={title} onInput={setTitle} isOfCircle />
      </form>
      <Way
        icon="key-round"
        label={say('circle-renew')}
        note={say('circle-renew-note')}
        command={openScreen({ name: 'renew-circle', id })}
      />
      <Way icon="x" label={say('circle-leave')} command={openScreen({ name: 'leave-circle', id })} />
    </Paper>
  );
}

interface PartingProps {
  name: 'leave' | 'renew';
  remark?: string;
  isBusy?: boolean;
  onConfirm: () => void;
}

function Parting({ name, remark, isBusy, onConfirm }: PartingProps) {
  const actions = (
    <>
      <Send class="action" autofocus command={BACK}>
        {say('not-now')}
      </Send>
      <Button class="action main" aria-disabled={isBusy} onClick={onConfirm}>
        {say(`circle-${name}`)}
      </Button>
    </>
  );
  return (
    <Paper title={say(`circle-${name}`)} remark={remark} actions={actions}>
      <p>{say(`circle-${name}-text`)}</p>
    </Paper>
  );
}

/** The question, the settings and the circle itself. */
const SCREENS_OF_CIRCLE = 3;

/** It needs no connection, since the circle is told as soon as there is one. */
export function LeaveCircleSheet({ id }: { id: string }) {
  const { circles, dispatch } = useClub();
  const leave = () => {
    void circles?.leave(id);
    for (let closed = 0; closed < SCREENS_OF_CIRCLE; closed++) dispatch(BACK);
    dispatch(openScreen({ name: 'friends', isList: true }));
  };
  return <Parting name="leave" onConfirm={leave} />;
}

export function RenewCircleSheet({ id }: { id: string }) {
  const { circles } = useClub();
  const [remark, setRemark] = useState('');
  const { enter, isBusy } = useEntering(setRemark);
  const renew = () => circles && enter(() => circles.renew(id), SCREENS_OF_CIRCLE, 'invite');
  return <Parting name="renew" remark={remark} isBusy={isBusy} onConfirm={renew} />;
}

const SHEETS = { circle: CircleSheet, invite: InviteSheet, 'circle-settings': SettingsSheet };

/** Another tab or device may have left the circle meanwhile. */
export function SheetOfCircle({ name, id, date }: { name: keyof typeof SHEETS; id: string; date?: string }) {
  const circles = useCircles();
  const circle = circles?.find((each) => each.id === id);
  const Sheet = SHEETS[name];
  if (circle) return <Sheet key={id} circle={circle} opensOn={date} />;
  return (
    <Paper title={say('circles')}>
      <p>{say(circles ? 'circle-gone' : 'book-opening')}</p>
    </Paper>
  );
}
