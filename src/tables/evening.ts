import { dayNumber } from '../formats/date';

export const WINNABLE_DEALS = 31_999;
export const LOST_DEAL = 11_982;

/**
 * The deal of an evening. This mapping is public, and must never change. The stride shares no factor with
 * the number of deals, so none comes round again for 87 years.
 */
export function eveningDeal(date: string): number {
  const place = (((dayNumber(date) * 12_347 + 6729) % WINNABLE_DEALS) + WINNABLE_DEALS) % WINNABLE_DEALS;
  return place + (place + 1 < LOST_DEAL ? 1 : 2);
}
