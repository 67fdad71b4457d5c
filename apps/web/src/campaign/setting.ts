import type { CampaignView, GameView } from '@turnwright/game-core';

/** Before a fight, its music is still to come. */
export function musicOnRoad({ road, passages, music }: CampaignView): string | null {
  const here = road.find(({ kind, status }) => status === 'current' && kind !== 'fight');
  return here?.music ?? passages.findLast((told) => told.music)?.music ?? music;
}

/** A fight with the picture and the music of its step, or else of its campaign. */
export function inSetting(
  view: GameView,
  { road, stage, loss, campaign, music }: CampaignView,
): GameView {
  const fights = road.filter(({ kind }) => kind === 'fight');
  const isHere = stage === 'fight' || loss === 'fight' || loss === 'draw';
  const stop = fights.findLast(({ status }) => status === (isHere ? 'current' : 'passed'));
  const backdrop = stop?.backdrop ?? view.backdrop;
  const image = stop?.image ?? view.encounter?.image ?? (backdrop ? null : campaign.image);
  return {
    ...view,
    backdrop,
    encounter: view.encounter && { ...view.encounter, image },
    music: stop?.music ?? view.music ?? music,
  };
}
