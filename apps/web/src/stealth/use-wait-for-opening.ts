import { watch } from 'vue';
import type { MoveDraft } from '../moves/use-move-draft.js';
import type { Stealth } from './stealth.js';

/** Gives a way to wait, round after round, until another option opens or the night's last round has come. */
export function useWaitForOpening(draft: MoveDraft, stealth: () => Stealth | null): () => void {
  const openNow = (): string[] =>
    draft.actions.filter(({ refusal }) => !refusal).map(({ id }) => id);
  let last: { open: string[]; toDawn: number } | null = null;

  function wait(): void {
    last = { open: openNow(), toDawn: stealth()!.toDawn };
    void draft.wait();
  }

  watch(
    () => draft.open,
    (isOurMove) => {
      if (!isOurMove || !last) return;
      const { open, toDawn: before } = last;
      const toDawn = stealth()?.toDawn ?? 0;
      last = null;
      // After a refusal or an undo, no round has passed.
      if (toDawn > 1 && toDawn < before && openNow().every((id) => open.includes(id))) wait();
    },
    { flush: 'post' },
  );
  return wait;
}
