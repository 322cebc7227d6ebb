/** Where a game's cards came from. */
export type Table = { readonly kind: 'classic'; readonly deal: number } | { readonly kind: 'board' };

export const tableName = (table: Table): string => ('deal' in table ? `Table ${table.deal}` : 'Own board');
