import { useRef } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import type { State } from '../../app/state';
import { gamesInHand } from '../../app/state';
import type { Book } from '../../book/book';
import { isLinked } from '../../contract/sync';
import { BadInput } from '../../formats/bad-input';
import { isOpen } from '../../record/attempt';
import type { Exported, Imported } from '../../record/book-file';
import { explainFault } from '../../words/faults';
import { say, sentences } from '../../words/say';
import { HistoryRows } from '../history/rows';
import { useClub } from '../kit/context';
import { Button, Noted, Send } from '../kit/parts';
import { KeptFileRows, LastBackup } from './backups';

export const describeExport = (exporting: Promise<Exported>): Promise<string> =>
  exporting.then(
    ({ games, open, isWhole }) =>
      sentences(say('export-done', { games, open }), !isWhole && say('export-partial')),
    describeFailure,
  );

function describeImport(
  { games, open, unreadable, falseWins, tries, hasMatches, hasHistory, hasRemoval, hasSettings }: Imported,
  { play: { game }, isPrivate }: State,
): string {
  const aside = open.filter((id) => id !== game.id).length;
  const hasOthers = tries > 0 || hasMatches || hasHistory || hasRemoval || hasSettings;
  return sentences(
    games > 0
      ? say('import-done', { games })
      : !hasOthers && say(unreadable + falseWins > 0 ? 'import-none' : 'import-nothing-new'),
    tries > 0 && say('import-tries', { count: tries }),
    hasMatches && say('import-matches'),
    hasHistory && say('import-carried'),
    hasRemoval && say('import-removal'),
    hasSettings && say('import-settings'),
    aside < open.length && say('import-on-table'),
    aside > 0 && say('import-aside', { games: aside }),
    unreadable > 0 && say('import-unreadable', { count: unreadable }),
    falseWins > 0 && say('import-false-wins', { count: falseWins }),
    isPrivate && say('import-private'),
  );
}

export const describeFailure = (error: unknown): string =>
  sentences(
    error instanceof BadInput ? explainFault(error.fault) : say('import-failed', { error: String(error) }),
    say('import-unchanged'),
  );

export function ExportAndImport({ book, onRemark }: { book: Book; onRemark: (remark: string) => void }) {
  const { state, exportBook, importBook, canShareBook, shareBook } = useClub();
  const begun = gamesInHand(state).filter((game) => isOpen(game) && !book.games.has(game.id)).length;
  const picker = useRef<HTMLInputElement>(null);
  const take = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // So that the same file can be picked again.
    input.value = '';
    if (!file) return;
    onRemark(say('import-reading'));
    onRemark(await importBook(file).then((imported) => describeImport(imported, state), describeFailure));
  };
  return (
    <>
      <p>
        {sentences(
          say('keep-holds', { games: book.games.size + begun, open: begun }),
          !isLinked(state.sync) && say('keep-where', state),
        )}
      </p>
      {book.unreadable > 0 && <p>{say('keep-unreadable', { count: book.unreadable })}</p>}
      <LastBackup />
      <div class="row pair">
        <Noted label={say('export-label')} note={say('export-note')} />
        <Button class="minor" onClick={async () => onRemark(await describeExport(exportBook()))}>
          {say('export')}
        </Button>
      </div>
      {canShareBook && (
        <div class="row pair">
          <Noted label={say('backup-send-label')} note={say('backup-send-note')} />
          <Button
            class="minor"
            onClick={async () => onRemark((await shareBook()) ? '' : say('backup-send-failed'))}
          >
            {say('backup-send')}
          </Button>
        </div>
      )}
      <KeptFileRows onOutcome={async (keeping) => onRemark(await keeping.then(() => '', describeFailure))} />
      <div class="row pair">
        <Noted label={say('import-label')} note={say('import-note')} />
        <Button class="minor" onClick={() => picker.current?.click()}>
          {say('import')}
        </Button>
      </div>
      <HistoryRows />
      <div class="row pair">
        <Noted label={say('erase-label')} />
        <Send class="minor" command={openScreen({ name: 'erase' })}>
          {say('erase-open')}
        </Send>
      </div>
      <input
        ref={picker}
        type="file"
        name="book"
        accept=".json,.txt,application/json,text/plain"
        hidden
        onChange={({ currentTarget }) => void take(currentTarget)}
      />
    </>
  );
}
