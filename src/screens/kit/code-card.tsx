// The ways to show a code, and to take one.

import { useEffect, useMemo, useState } from 'preact/hooks';
import { type CodeKind, groupsOf } from '../../formats/link-code';
import { codeLink } from '../../links/link';
import { say } from '../../words/say';
import { useClub } from './context';
import { useLoaded } from './hooks';
import { Button, Icon } from './parts';
import { QrCode } from './qr-code';
import { LinkField, LocalOnlyNote } from './sender';
import './code-card.css';

const COPIED_MS = 2000;

export function CodeGroups({ kind, code }: { kind: CodeKind; code: string }) {
  return (
    <p class="code-groups" data-link-code={kind === 'devices' || undefined} translate={false}>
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

/** A code for a camera and for the eye, and its link to copy. `note` says where it can be typed. */
export function CodeCard({ kind, code, note }: { kind: CodeKind; code: string; note: string }) {
  const link = useClub().addressOf(codeLink(kind, code));
  const encoder = useLoaded(() => import('uqr'));
  const modules = useMemo(() => encoder?.encode(link, { border: 4, ecc: 'M' }).data, [encoder, link]);
  return (
    <>
      <div class="code-card">
        <div class="qr-place">{modules && <QrCode modules={modules} />}</div>
        <p class="note small">{note}</p>
        <CodeGroups kind={kind} code={code} />
      </div>
      <LocalOnlyNote />
      <CopyButton text={link} isLink label={say('copy-link')} />
    </>
  );
}

interface CodeFieldProps {
  name: string;
  label: string;
  value: string;
  onInput: (typed: string) => void;
}

export function CodeField({ name, label, value, onInput }: CodeFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        name={name}
        class="code-field"
        value={value}
        autofocus
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
