import type {
  Command,
  GameEvent,
  GameState,
  NewCharacter,
  Refusal,
  Ruleset,
} from '@turnwright/game-core';
import {
  checkAction,
  checkCommand,
  findAction,
  findCharacter,
  performCommand,
  Scene,
  takeTurn,
  type Action,
  type CharacterState,
} from '@turnwright/game-core/internal/engine';
import { quote, unknownWord } from '@turnwright/game-core/internal/text';
import { BadCommand } from './bad-command.js';
import type { Position } from './types.js';

export type PrintEvent = (event: GameEvent, say: (line: string) => void) => void;

export interface ScriptedGameOptions {
  readonly maxCharacters?: number;
  /** For each character. */
  readonly maxLearned?: number;
  /** Where to keep the events. Without it each is dropped once its lines are said. */
  readonly events?: GameEvent[];
}

export function refused({ message }: Refusal, at: Position): BadCommand {
  return new BadCommand(at.column, () => message);
}

/** A game that a script drives in place, and the lines that it has printed. */
export class ScriptedGame {
  output = '';
  private readonly scene: Scene;
  /** By id in NFC, which is how scripts compare names. */
  private readonly byName = new Map<string, CharacterState>();

  constructor(
    readonly ruleset: Ruleset,
    readonly state: GameState,
    private readonly printEvent: PrintEvent,
    readonly options: ScriptedGameOptions = {},
  ) {
    this.scene = new Scene(ruleset, state, []);
    for (const character of state.characters) this.byName.set(character.id.normalize(), character);
  }

  readonly say = (line: string): void => {
    this.output += line + '\n';
  };

  /** Who the command's field number `field` names. */
  find(name: string, at: Position, field: number): CharacterState {
    const character = this.byName.get(name);
    if (character) return character;
    throw this.unknownName(name, at.fields[field]!);
  }

  classOf(character: CharacterState): string {
    return this.ruleset.origins[character.origin]!.class.name;
  }

  /** Creates a character, or replaces the one of that name. */
  create(character: NewCharacter & { readonly name: string }, at: Position): void {
    const { maxCharacters = Infinity } = this.options;
    const replaced = this.byName.get(character.name);
    if (!replaced && this.state.characters.length >= maxCharacters) {
      throw new BadCommand(at.column, () => `a game may have ${maxCharacters} characters`);
    }
    const { name, level, stats } = character;
    const id = replaced?.id ?? name;
    this.perform({ type: 'add', class: character.class, id, name, level, stats }, at);
    this.byName.set(name, findCharacter(this.state, id)!);
  }

  perform(command: Command, at: Position): void {
    const refusal = checkCommand(this.scene, command);
    if (refusal) throw refused(refusal, at);
    performCommand(this.scene, command);
    this.report();
  }

  /** An `act` command whose names are already looked up. */
  act(
    user: CharacterState,
    action: Action,
    target: CharacterState | null,
    values?: readonly number[],
  ): Refusal | null {
    const refusal = checkAction(this.scene, user, action, target, values);
    if (refusal) return refusal;
    takeTurn(this.scene, user, action, target, values);
    this.report();
    return null;
  }

  /** The plain attack, which both protocols have. */
  attack({ name, target, at }: { name: string; target: string; at: Position }): void {
    const user = this.find(name, at, 0);
    const victim = this.find(target, at, 1);
    const action = findAction(this.ruleset, user, 'attack');
    if (!action) throw new BadCommand(at.column, () => `${quote(name)} has no attack`);
    const refusal = this.act(user, action, victim);
    if (refusal) throw refused(refusal, at);
  }

  private unknownName(name: string, column: number): BadCommand {
    return new BadCommand(column, () => unknownWord('name', name, this.byName.keys()));
  }

  private report(): void {
    const events = this.scene.events!;
    for (const event of events) {
      this.printEvent(event, this.say);
      this.options.events?.push(event);
    }
    // Popping keeps the list's room for the next command, which a new list or `length = 0` does not.
    while (events.length > 0) events.pop();
  }
}
