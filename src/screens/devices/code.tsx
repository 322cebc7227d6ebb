import { useEffect, useMemo, useState } from 'preact/hooks';
import { BACK } from '../../activities/activity';
import { groupsOf } from '../../formats/link-code';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useLoaded } from '../kit/hooks';
import { Actions, Button, Icon, Send } from '../kit/parts';
import { QrCode } from '../kit/qr-code';
import { Seal } from '../kit/seal';
import { LinkField, LocalOnlyNote } from '../kit/sender';
import './code.css';

const COPIED_MS = 2000;

export function CodeGroups({ code }: { code: string }) {
  return (
    <p class="code-groups" data-link-code translate={false}>
      {groupsOf(code).map((group, index) => (
        <>
          {index > 0 && ' '}
          <span>{group}</span>
        </>
      ))}
    </p>
  );
}

/** Where the browser will not copy, the text is shown to be copied by hand. */
export function CopyButton({ text, isLink, label }: { text: string; isLink: boolean; label: string }) {
  const { share } = useClub();
  const [result, setResult] = useState<Awaited<ReturnType<typeof share>>>();
  useEffect(() => {
    const timer = result === 'copied' ? setTimeout(() => setResult(undefined), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [result]);
  if (result === 'failed') return <LinkField link={text} />;
  return (
    <Button class="action copy" aria-live="polite" onClick={async () => setResult(await share(text, isLink))}>
      <Icon name={result === 'copied' ? 'check' : 'copy'} />
      {result === 'copied' ? say('code-copied') : label}
    </Button>
  );
}

function Code({ code }: { code: string }) {
  const link = useClub().addressOf(`#link=${code}`);
  const encoder = useLoaded(() => import('uqr'));
  const modules = useMemo(() => encoder?.encode(link, { border: 4, ecc: 'M' }).data, [encoder, link]);
  return (
    <div class="code-sheet">
      <p class="centred">{say('code-point')}</p>
      <div class="code-card">
        <div class="qr-place">{modules && <QrCode modules={modules} />}</div>
        <p class="note small">{say('code-or-type')}</p>
        <CodeGroups code={code} />
      </div>
      <LocalOnlyNote />
      <CopyButton text={link} isLink label={say('copy-link')} />
      <div class="keep-code">
        <Seal wax="red" icon="key-round" />
        <p>
          <b>{say('code-keep')}</b> {say('code-keep-text')}
        </p>
      </div>
      <p class="note small">{say('code-on-iphone')}</p>
    </div>
  );
}

export function CodeSheet() {
  const { standing, membership } = useClub().state.sync;
  return (
    <Paper title={say('code')}>
      {membership && <Code code={membership.code} />}
      {!membership && <p>{say(standing === 'working' ? 'book-opening' : 'code-none')}</p>}
      <Actions>
        <Send class="action brass" command={BACK}>
          {say('code-done')}
        </Send>
      </Actions>
    </Paper>
  );
}
