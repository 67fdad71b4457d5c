/** A message's pieces. Every other one stood between backticks, and is code. */
export const splitAtCode = (message: string): string[] => message.split(/`([^`]+)`/);
