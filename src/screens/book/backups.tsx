import { commandToMend, stalledFile } from '../../app/kept-file';
import { localDate } from '../../formats/date';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { useResults } from '../kit/hooks';
import { Button, Noted, Send } from '../kit/parts';

export function LastBackup() {
  const { state } = useClub();
  const { madeAt } = state.backupDates;
  const games = useResults().filter(({ result }) => result.at > madeAt).length;
  if (state.isPrivate) return null;
  return (
    <p>
      {madeAt
        ? say('backup-last', { date: dateText(localDate(new Date(madeAt)), 'shortWithYear'), games })
        : say('backup-never')}
    </p>
  );
}

/** Stands on the felt of the lobby and of a win, for as long as the kept file is not being written. */
export function StalledFileNotice() {
  const file = stalledFile(useClub().state);
  if (!file) return null;
  return (
    <section class="reminder">
      <p>{say('backup-file-state', file)}</p>
      <Send class="on-felt" command={commandToMend(file)}>
        {say('control-backup')}
      </Send>
    </section>
  );
}

export function KeptFileRows({ onOutcome }: { onOutcome: (keeping: Promise<void>) => void }) {
  const { keeping, state } = useClub();
  const file = state.keptFile;
  if (!keeping) return null;
  if (file)
    return (
      <div class="row pair">
        <Noted label={say('backup-file-label')} note={say('backup-file-state', file)} />
        {file.standing !== 'working' && (
          <Send class="minor" command={{ type: 'kept-file', keptFile: { ...file, standing: 'resuming' } }}>
            {say('backup-file-resume')}
          </Send>
        )}
        <Button class="minor" onClick={keeping.stop}>
          {say('control-stop')}
        </Button>
      </div>
    );
  return (
    <>
      <div class="row pair">
        <Noted label={say('backup-file-label')} note={say('backup-file-note')} />
        <Button class="minor" data-action="keep-file" onClick={() => onOutcome(keeping.chooseFolder())}>
          {say('backup-file-choose')}
        </Button>
      </div>
      <div class="row pair">
        <Noted label={say('backup-existing-label')} note={say('backup-existing-note')} />
        <Button class="minor" onClick={() => onOutcome(keeping.chooseFile())}>
          {say('backup-existing-choose')}
        </Button>
      </div>
    </>
  );
}
