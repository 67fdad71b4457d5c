import { shallowRef, watchSyncEffect } from 'vue';
import { language } from '@turnwright/protocols/internal/wording';

type Title = () => string | undefined;

const current = shallowRef<Title>(() => undefined);

export function setAppName(given: string): void {
  watchSyncEffect(() => {
    const name = language().text(given);
    const title = current.value();
    document.title = title ? `${title} · ${name}` : name;
  });
}

/** `title` is asked again when the language changes. */
export function setTitle(title: Title): void {
  current.value = title;
}
