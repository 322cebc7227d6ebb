// What the browser and the store tell the state.

import type { Command, NewsCommand } from './command';
import type { BackupDates, Change, State } from './state';
import { change } from './state';

const NEWS: Record<NewsCommand['type'], true> = {
  tick: true,
  book: true,
  report: true,
  update: true,
  spoken: true,
  visibility: true,
  sync: true,
  circles: true,
  linked: true,
  'storage-failed': true,
  'storage-back': true,
  'kept-file': true,
  'backup-dates': true,
  'link-language': true,
  'language-failed': true,
};

export const isNews = (command: Command): command is NewsCommand => Object.hasOwn(NEWS, command.type);

export function hear(state: State, command: NewsCommand, date: number): Change {
  switch (command.type) {
    case 'tick':
      return change(state);
    case 'book':
      // A linked device or an import may bring a veteran's results to a new browser.
      return change({
        ...state,
        book: command.book,
        isFirstVisit: state.isFirstVisit && command.book.games.size === 0,
      });
    case 'report':
      return change({ ...state, request: null, report: command.report }, { type: 'reported' });
    case 'update':
      return change({ ...state, release: command.stage });
    case 'visibility':
      return change({
        ...state,
        isHidden: command.isHidden,
        [command.isHidden ? 'hiddenAt' : 'shownAt']: date,
      });
    case 'sync':
      return change({ ...state, sync: command.sync });
    case 'circles':
      return change({ ...state, circles: command.circles });
    case 'linked':
      // A table that was only dealt gives way to any game that the other devices have.
      return change(
        state.play.game.turns.length === 0 && !state.play.game.rival ? { ...state, playedAt: 0 } : state,
      );
    case 'storage-failed':
      return change(state.storage === 'working' ? { ...state, storage: 'failed' } : state);
    case 'storage-back':
      return change({ ...state, storage: 'working' });
    case 'kept-file':
      return change({ ...state, keptFile: command.keptFile });
    case 'backup-dates': {
      const later = (name: keyof BackupDates) => Math.max(state.backupDates[name], command.dates[name] ?? 0);
      return change({ ...state, backupDates: { madeAt: later('madeAt'), putOffAt: later('putOffAt') } });
    }
    case 'link-language':
      return change({ ...state, linkLanguage: command.language, hasLanguageFailed: false });
    case 'language-failed':
      // A language is fetched beside whatever else is under way, and its failure ends none of that.
      return change(
        { ...state, hasLanguageFailed: true, report: { kind: 'no-language' } },
        { type: 'reported' },
      );
    case 'spoken': {
      const report = state.report?.kind === 'no-language' ? null : state.report;
      return change({ ...state, language: command.language, hasLanguageFailed: false, report });
    }
  }
}
