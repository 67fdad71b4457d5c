import { ref, watch, type Ref } from 'vue';
import type { HostedGame, Snapshot } from '../host/host.js';
import type { Commands } from '../moves/use-commands.js';
import { explain, hasCode } from '../requests/errors.js';

/**
 * Moves a campaign to its host's present rules once the road is on the screen, and tries again at each
 * stop. Gives why it keeps its earlier ones, if it has to.
 */
export function useNewRules(
  game: HostedGame,
  commands: Commands,
  onRoad: () => Snapshot | null,
): Readonly<Ref<string | null>> {
  const misfit = ref<string | null>(null);
  function stopToTryAt(): string | null {
    const { campaign, hasOldRules, watching } = onRoad() ?? {};
    if (!campaign || !hasOldRules || watching || campaign.stage === 'won') return null;
    return `${campaign.stage} ${campaign.road.findIndex(({ status }) => status === 'current')}`;
  }
  async function update(): Promise<void> {
    try {
      await game.updateRules();
    } catch (error) {
      // Anything else, such as a lost connection, shows when the player next does something.
      if (hasCode(error, 'RULES_DO_NOT_FIT')) misfit.value = explain(error);
    }
  }
  watch(
    stopToTryAt,
    (stop) => {
      misfit.value = null;
      if (stop !== null) void commands.inTurn(update);
    },
    { immediate: true },
  );
  return misfit;
}
