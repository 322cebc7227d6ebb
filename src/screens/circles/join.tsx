import { useState } from 'preact/hooks';
import { BACK } from '../../activities/activity';
import { BadInput } from '../../formats/bad-input';
import { groupsOf } from '../../formats/link-code';
import { codeIn } from '../../links/pasted';
import { explainFault } from '../../words/faults';
import { say } from '../../words/say';
import { NameField } from '../friends/name-field';
import { CodeField, CopyButton } from '../kit/code-card';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Button, Send } from '../kit/parts';
import { useRemark } from '../kit/relay-hooks';
import { circleName, useCircles, useEntering } from './hooks';
import { useObstacle, usePlayerName } from './list';

/** Asks for a name before it joins a circle. The code is typed here, unless `given` is a sound one. */
export function JoinSheet({ given }: { given?: string }) {
  const { circles, isIosBrowser } = useClub();
  const brought = given === undefined ? undefined : codeIn('circle', given);
  const soundCode = typeof brought === 'string' ? brought : undefined;
  const [typed, setTyped] = useState(given ?? '');
  const [remark, setRemark] = useRemark(brought);
  const { name, setName, takeName } = usePlayerName(setRemark);
  const { enter, isBusy } = useEntering(setRemark);
  const obstacle = useObstacle();
  const known = useCircles()?.find(({ code }) => code === soundCode && !isBusy);
  if (!circles || obstacle)
    return (
      <Paper title={say('circle-join')}>
        <p>{obstacle}</p>
      </Paper>
    );

  const submit = (event: Event) => {
    event.preventDefault();
    const code = codeIn('circle', typed);
    if (code instanceof BadInput) return setRemark(explainFault(code.fault));
    const taken = known ? name : takeName();
    if (known || taken) enter(() => circles.join({ code, name: taken }), 1);
  };
  const actions = (
    <>
      <Send class="action" command={BACK}>
        {say('not-now')}
      </Send>
      <Button
        type="submit"
        form="joining"
        class="action main"
        data-action="join-circle"
        aria-disabled={isBusy}
      >
        {say(isBusy ? 'circle-joining' : known ? 'circle-open' : 'circle-join-confirm')}
      </Button>
    </>
  );
  return (
    <Paper title={say('circle-join')} remark={remark} actions={actions}>
      <form id="joining" onSubmit={submit}>
        <p>{known ? say('circle-already', { title: circleName(known) }) : say('circle-join-text')}</p>
        {!soundCode && (
          <CodeField name="circle-code" label={say('circle-code-field')} value={typed} onInput={setTyped} />
        )}
        {!known && <NameField label={say('circle-your-name')} value={name} onInput={setName} />}
      </form>
      <p class="note small">{say('circle-shares')}</p>
      {soundCode && isIosBrowser && (
        <>
          <p class="note small">{say('link-on-iphone')}</p>
          <CopyButton text={groupsOf(soundCode).join(' ')} isLink={false} label={say('code-copy')} />
        </>
      )}
    </Paper>
  );
}
