import type { Reading, Shot } from '../vision/reading';

/** A larger screenshot is refused unread. An 8K screen has 33 million pixels. */
export const MOST_MEGABYTES = 30;
export const MOST_MEGAPIXELS = 40;

/** Why a file gave no table. With `unfetched`, the reader itself would not come. */
export type ScreenshotRefusal = 'no-table' | 'no-picture' | 'too-large' | 'unfetched';

export type ScreenshotResult = { readonly reading: Reading; readonly shot: Shot } | ScreenshotRefusal;
