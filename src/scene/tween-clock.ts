import { gsap } from 'gsap';

/** Stops GSAP's own loop, so that the stage's is the only one, and decides when to rest. */
export function takeOverTweens(): void {
  gsap.config({ autoSleep: 0 });
  // On a slow device a flight should drop frames, not take longer.
  gsap.ticker.lagSmoothing(0);
  gsap.ticker.sleep();
}

/** Brings every tween up to now, and then runs `draw`. Says whether either needs another frame. */
export function withTweensAdvanced(draw: () => boolean): boolean {
  gsap.ticker.tick();
  const isRestless = draw();
  // A new tween wakes GSAP's loop again.
  gsap.ticker.sleep();
  return isRestless || gsap.globalTimeline.getChildren(false).length > 0;
}
