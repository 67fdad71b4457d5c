let appName = '';

export function setAppName(name: string): void {
  appName = name;
}

export function setTitle(title: string | undefined): void {
  document.title = title ? `${title} · ${appName}` : appName;
}
