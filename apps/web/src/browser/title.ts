import { shallowRef, watchSyncEffect } from 'vue';

type Title = () => string | undefined;

const current = shallowRef<Title>(() => undefined);

export function setAppName(name: string): void {
  watchSyncEffect(() => {
    const title = current.value();
    document.title = title ? `${title} · ${name}` : name;
  });
}

/** `title` is asked again when the language changes. */
export function setTitle(title: Title): void {
  current.value = title;
}
