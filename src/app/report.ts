import type { Fault } from '../formats/bad-input';
import { rulesAt } from '../record/table';
import type { AnyRequest, LostDeal, TableChoice } from '../tables/request';
import { explainFault } from '../words/faults';
import { tableName } from '../words/names';
import { say } from '../words/say';
import type { Entry } from './stack';

/** News from outside the table: from a link, the dealer, the network or another tab. */
export type Report =
  /** With a `table`, that much of a link could be read. */
  | { readonly kind: 'fault'; readonly fault: Fault; readonly table?: TableChoice }
  | { readonly kind: 'ended-before' | 'ended-elsewhere'; readonly outcome: 'won' | 'lost' }
  | ({ readonly kind: 'lost-deal' } & LostDeal)
  /** The code for these entries would not come. */
  | { readonly kind: 'screens-failed'; readonly stack: readonly Entry[] }
  | { readonly kind: 'unfetched'; readonly request: AnyRequest }
  | { readonly kind: 'erased'; readonly isPrivate: boolean }
  | { readonly kind: 'unchecked' | 'take-back' | 'hopeless' | 'no-language' | 'no-game' | 'unopened' };

export function describeReport(report: Report): string {
  switch (report.kind) {
    case 'fault':
      return explainFault(report.fault);
    case 'ended-before':
      return say('report-ended-before', report);
    case 'ended-elsewhere':
      return say('status-ended-elsewhere', report);
    case 'erased':
      return say('status-erased', report);
    case 'unfetched':
      return say('report-screens-failed');
    case 'lost-deal':
      return describeLostDeal(report);
    default:
      return say(`report-${report.kind}`);
  }
}

function describeLostDeal({ lost, next }: LostDeal): string {
  if (lost.kind === 'variant')
    return say('report-lost-variant', { table: tableName(lost), next: String(next) });
  return say('report-lost-deal', { cells: rulesAt(lost).cells, deal: String(lost.deal), next: String(next) });
}
