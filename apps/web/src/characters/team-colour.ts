export function colourOf(teams: readonly string[], team: string | null): string {
  return `var(--team-${Math.max(0, teams.indexOf(team ?? '')) % 4})`;
}

export function teamColour(teams: readonly string[], team: string | null): Record<string, string> {
  return { '--team': colourOf(teams, team) };
}
