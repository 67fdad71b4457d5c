export const LONGEST_COMMAND = 10_000;

/** Enough to tell that a command is too long, even if each of its characters takes two units. */
const MOST_KEPT = 2 * LONGEST_COMMAND + 1;

const CR = 13;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

function nextOf(mark: string, text: string, from: number): number {
  const found = text.indexOf(mark, from);
  return found < 0 ? text.length : found;
}

export interface CommandSink {
  /** Whether a comma ends the command that starts with this text. */
  endsAtComma(text: string): boolean;
  command(text: string, line: number, column: number): void;
  blankLine(): void;
}

/** Cuts text, in pieces of any size, into commands. It keeps no more than the one that is under way. */
export class CommandSplitter {
  private line = 1;
  /** Where the command under way starts. */
  private column = 1;
  private text = '';
  /** Its whole length, of which `text` may be only the start. */
  private length = 0;
  private startsLine = true;
  private fillsLine = false;
  private lastCode = 0;
  private heldComma = '';
  private started = false;

  constructor(private readonly sink: CommandSink) {}

  write(piece: string): void {
    let text = this.heldComma + piece;
    if (text === '') return;
    if (!this.started) text = text.replace(/^\ufeff/, '');
    this.started = true;
    // What a comma after a digit means depends on what follows it.
    const undecided = text.endsWith(',') && isDigit(this.codeBefore(text, text.length - 1));
    this.heldComma = undecided ? ',' : '';
    this.split(undecided ? text.slice(0, -1) : text);
  }

  end(): void {
    this.split(this.heldComma);
    this.finishCommand();
  }

  private codeBefore(text: string, i: number): number {
    return i === 0 ? this.lastCode : text.charCodeAt(i - 1);
  }

  private split(text: string): void {
    let start = 0;
    // Where each mark comes next. `indexOf` is several times faster than a look at every character.
    let comma = nextOf(',', text, 0);
    let lf = nextOf('\n', text, 0);
    let cr = nextOf('\r', text, 0);
    for (let i; (i = Math.min(comma, lf, cr)) < text.length;) {
      if (i === comma) {
        comma = nextOf(',', text, i + 1);
        if (this.fillsLine || this.isInNumber(text, i)) continue;
        this.gather(text.slice(start, i));
        start = this.finishAtComma() ? i + 1 : i;
      } else {
        this.gather(text.slice(start, i));
        if (i === cr || this.codeBefore(text, i) !== CR) this.finishLine();
        if (i === cr) cr = nextOf('\r', text, i + 1);
        else lf = nextOf('\n', text, i + 1);
        start = i + 1;
      }
    }
    this.gather(text.slice(start));
    this.lastCode = this.codeBefore(text, text.length);
  }

  /** No verb starts with a digit, so `HEAL:Ada:1,000` is one mistaken command and not a heal of 1. */
  private isInNumber(text: string, i: number): boolean {
    return (
      i + 1 < text.length && isDigit(text.charCodeAt(i + 1)) && isDigit(this.codeBefore(text, i))
    );
  }

  private gather(part: string): void {
    if (this.length > 0) {
      this.text += part.slice(0, MOST_KEPT - this.text.length);
      this.length += part.length;
    } else if (part !== '') {
      const first = part.charCodeAt(0);
      const text = first > 32 && first < 0xa0 ? part : part.trimStart();
      this.column += part.length - text.length;
      this.text = text.length > MOST_KEPT ? text.slice(0, MOST_KEPT) : text;
      this.length = text.length;
    }
  }

  private isComment(): boolean {
    return this.startsLine && this.text.startsWith('#');
  }

  private finishAtComma(): boolean {
    this.fillsLine = this.isComment() || !this.sink.endsAtComma(this.text);
    if (this.fillsLine) return false;
    this.finishCommand();
    this.column++;
    this.startsLine = false;
    return true;
  }

  private finishLine(): void {
    if (this.startsLine && this.length === 0) this.sink.blankLine();
    this.finishCommand();
    this.line++;
    this.column = 1;
    this.startsLine = true;
    this.fillsLine = false;
  }

  private finishCommand(): void {
    if (this.length > 0 && !this.isComment()) {
      this.sink.command(this.text, this.line, this.column);
      this.column += this.length;
    }
    this.text = '';
    this.length = 0;
  }
}
