import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say } from '../../words/say';
import { useClub } from './context';

/** Hands text to the share sheet or the clipboard. Where neither will take it, `uncopied` shows it, selected. */
export function useSender() {
  const { share } = useClub();
  const [sent, setSent] = useState<{ remark?: string; text?: string }>({});
  const byHand = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (sent.text) byHand.current?.select();
  }, [sent]);
  return {
    remark: sent.remark,
    uncopied: sent.text && (
      <div class="field">
        <textarea ref={byHand} readOnly rows={3} aria-label={say('share-text')} value={sent.text} />
      </div>
    ),
    async send(text: string, isLink: boolean, what: string): Promise<void> {
      const result = await share(text, isLink);
      if (result === 'failed') setSent({ remark: say('share-failed'), text });
      else setSent(result === 'copied' ? { remark: say('share-copied', { what }) } : {});
    },
  };
}

/** Says so where a link would lead nowhere from any other device. */
export function LocalOnlyNote() {
  return useClub().isLocalOnly && <p class="note small">{say('link-local-only')}</p>;
}

export function LinkField({ link }: { link: string }) {
  return (
    <div class="field">
      <input
        type="text"
        readOnly
        aria-label={say('the-link')}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </div>
  );
}
