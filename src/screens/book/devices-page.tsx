import { useEffect, useRef } from 'preact/hooks';
import type { Book } from '../../book/book';
import { say } from '../../words/say';
import { Devices } from '../devices/devices';
import { ExportAndImport } from './export-and-import';

interface DevicesPageProps {
  book: Book;
  /** The page opens at its backups. */
  showsBackup: boolean;
  onRemark: (remark: string) => void;
}

/** The two ways to keep a book: on other devices, and in a file. */
export function DevicesPage({ book, showsBackup, onRemark }: DevicesPageProps) {
  const backup = useRef<HTMLElement>(null);
  // Not a layout effect, which would run before the dialog has opened.
  useEffect(() => {
    if (showsBackup) backup.current?.scrollIntoView();
  }, [showsBackup]);
  return (
    <div class="spread">
      <Devices onRemark={onRemark} />
      <section ref={backup} class="backup">
        <h3>{say('backup-heading')}</h3>
        <ExportAndImport book={book} onRemark={onRemark} />
      </section>
    </div>
  );
}
