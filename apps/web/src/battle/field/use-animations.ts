import { usePreferredReducedMotion } from '@vueuse/core';
import { watch, type Ref } from 'vue';
import type { BattleEvent } from '../../host/types.js';

function centreOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

const FLINCH = [
  { translate: '-9px 0', filter: 'brightness(2.4)' },
  { translate: '7px 2px' },
  { translate: '-4px 0', filter: 'none' },
  { translate: '0 0' },
];
const DODGE = [{}, { translate: '22px -10px', rotate: '12deg', opacity: 0.5 }, {}];
const GLOW = [{}, { scale: 1.12, filter: 'brightness(1.5) drop-shadow(0 0 14px #a6f08a)' }, {}];
const TOPPLE = [{ rotate: '-25deg', scale: 1.2, filter: 'brightness(2)' }, {}];
const HOP = [{}, { translate: '0 -14px', scale: 1.1 }, {}];
const WALK_ON = [{ translate: '0 -46px', scale: 0.3, opacity: 0, filter: 'brightness(3)' }, {}];
const QUAKE = [{ translate: '-5px 3px' }, { translate: '5px -3px' }, { translate: '-2px 1px' }, {}];

/** Moves the stage's `[data-figure]` tokens, and its `[data-missile]`, as each event comes up. */
export function useAnimations(
  stage: Readonly<Ref<HTMLElement | null | undefined>>,
  source: { readonly event: BattleEvent | null; readonly pace: number },
): void {
  const motion = usePreferredReducedMotion();
  const figure = (id: string | null): HTMLElement | undefined =>
    [...(stage.value?.querySelectorAll<HTMLElement>('[data-figure]') ?? [])].find(
      ({ dataset }) => dataset.figure === id,
    );

  function move(element: Element | null | undefined, frames: Keyframe[], duration: number): void {
    element?.animate(frames, { duration: duration * source.pace, easing: 'ease-out' });
  }

  function strike(actor: HTMLElement, target: HTMLElement): void {
    const [from, to] = [centreOf(actor), centreOf(target)];
    const reach = 34 / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const lunge = (share: number): Keyframe => ({
      translate: `${(to.x - from.x) * reach * share}px ${(to.y - from.y) * reach * share}px`,
    });
    move(actor, [lunge(0), lunge(-0.35), { ...lunge(1), scale: 1.12 }, lunge(0)], 520);

    const missile = stage.value?.querySelector('[data-missile]');
    if (!missile) return;
    const home = centreOf(missile);
    const along = (share: number, lift: number): string =>
      `${from.x + (to.x - from.x) * share - home.x}px ${from.y + (to.y - from.y) * share - home.y - lift}px`;
    move(
      missile,
      [
        { translate: along(0, 0), opacity: 0, scale: 0.4 },
        { translate: along(0, 0), opacity: 0, scale: 0.4, offset: 0.4 },
        { translate: along(0.5, 46), opacity: 1, scale: 1.1, offset: 0.78 },
        { translate: along(1, 0), opacity: 1, scale: 1.3 },
      ],
      500,
    );
  }

  function stepInFront(guard: HTMLElement, ward: HTMLElement): void {
    const [from, to] = [centreOf(guard), centreOf(ward)];
    const there = { translate: `${(to.x - from.x) * 0.8}px ${(to.y - from.y) * 0.8}px`, zIndex: 3 };
    move(guard, [{}, { ...there, offset: 0.3 }, { ...there, offset: 0.8 }, {}], 650);
  }

  /** Where those who go on or off the field stood before. */
  let places = new Map<string, ReturnType<typeof centreOf>>();
  function notePlaces(event: BattleEvent | null): void {
    const ids =
      event?.type === 'swapped'
        ? [event.character, event.target]
        : event?.type === 'fled'
          ? [event.character]
          : [];
    places = new Map(ids.flatMap((id) => (figure(id) ? [[id, centreOf(figure(id)!)]] : [])));
  }

  function cross(): void {
    for (const [id, from] of places) {
      const token = figure(id);
      if (!token) continue;
      const to = centreOf(token);
      move(
        token,
        [{ translate: `${from.x - to.x}px ${from.y - to.y}px`, zIndex: 3 }, { zIndex: 3 }],
        700,
      );
    }
  }

  function perform(event: BattleEvent | null): void {
    if (!event || !('character' in event)) return;
    if (source.pace === 0 || motion.value === 'reduce') return;
    const subject = figure(event.character);
    if (event.type === 'acted') {
      const target = figure(event.target);
      if (subject && target && target !== subject) strike(subject, target);
      else move(subject, HOP, 420);
    }
    if (event.type === 'covered') {
      const ward = figure(event.target);
      if (subject && ward) stepInFront(subject, ward);
    }
    if (event.type === 'joined' || event.type === 'arrived') move(subject, WALK_ON, 600);
    if (event.type === 'swapped' || event.type === 'fled') cross();
    if (event.type === 'damaged') move(subject, FLINCH, 380);
    if (event.type === 'damaged' && event.critical) move(stage.value, QUAKE, 300);
    if (event.type === 'missed' || event.type === 'deflected') move(subject, DODGE, 420);
    if (event.type === 'healed' || event.type === 'revived') move(subject, GLOW, 520);
    if (event.type === 'defeated') move(subject, TOPPLE, 560);
  }

  watch(() => source.event, notePlaces, { flush: 'pre' });
  watch(() => source.event, perform, { flush: 'post' });
}
