/** Ends every animation inside the element that was pressed. */
export function skipAhead({ currentTarget }: { currentTarget: Element }): void {
  for (const animation of currentTarget.getAnimations({ subtree: true })) animation.finish();
}
