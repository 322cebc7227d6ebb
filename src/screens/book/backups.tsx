import { localDate } from '../../club/evening';
import { dateText } from '../../words/figures';
import { say } from '../../words/say';
import { useClub } from '../context';
import { useResults } from '../hooks';
import { Button, Noted } from '../parts';

export function LastBackup() {
  const {
    backups: { lastAt },
    state,
  } = useClub();
  const games = useResults().filter(({ result }) => result.at > lastAt).length;
  if (state.isPrivate) return null;
  return (
    <p>
      {lastAt
        ? say('backup-last', { date: dateText(localDate(new Date(lastAt)), 'shortWithYear'), games })
        : say('backup-never')}
    </p>
  );
}

export function KeptFileRow() {
  const { backups } = useClub();
  const { file } = backups;
  if (!backups.canKeepFile) return null;
  return (
    <div class="row pair">
      <Noted
        label={say('backup-file-label')}
        note={file ? say('backup-file-state', file) : say('backup-file-note')}
      />
      {file && !file.isWorking && (
        <Button class="minor" onClick={() => backups.resume()}>
          {say('backup-file-resume')}
        </Button>
      )}
      <Button class="minor" onClick={() => (file ? backups.stopKeeping() : backups.chooseFile())}>
        {say(file ? 'control-stop' : 'backup-file-choose')}
      </Button>
    </div>
  );
}
