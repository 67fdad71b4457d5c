import { Float, InputType, Int } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields.js';
import { NumbersScalar, type Numbers } from '../graphql/scalars.js';

type Amounts = Readonly<Record<string, number>>;

@InputType('SourceInput', { description: 'The numbers of whoever applied a condition.' })
class SourceInput {
  @Always(() => String, "The class's key.") class!: string;
  @Always(() => Int, 'Its level.') level!: number;
  @Always(() => NumbersScalar, 'Its stats, by key.') stats!: Amounts;
  @Maybe(() => Float, 'Its mana. The default is 0.') mana?: number;
  @Maybe(() => NumbersScalar, 'Its pools, by key.') pools?: Amounts;
}

@InputType('ConditionInput', { description: 'A condition that a new character has.' })
class ConditionInput {
  @Always(() => String, "The condition's key.") condition!: string;
  @Maybe(() => Int, 'The default is 1.') stacks?: number;
  @Maybe(() => Int, "Turns left. Null: until removed. Left out, it is the condition's own.")
  duration?: number | null;
  @Maybe(() => SourceInput, 'From an export. The default is the bearer.') source?: SourceInput;
}

@InputType('LearnedInput', { description: 'An action that a new character has learned.' })
class LearnedInput {
  @Always(() => String, 'The key of the action that it is a copy of.') action!: string;
  @Maybe(() => String, "The copy's name. The default is the action's.") name?: string;
  @Maybe(() => NumbersScalar, "Values for the action's params.") params?: Amounts;
}

@InputType('CharacterInput', {
  description: 'A character to create, or one from `Game.exportCharacter`.',
})
export class CharacterInput {
  @Always(() => String, "The class's key.") class!: string;
  @Maybe(() => String, 'Null is `Mighty Magician`. Left out, it comes from the id or the class.')
  name?: string | null;
  @Maybe(() => String, 'What commands will call it. The default is the name, else the class.')
  id?: string | null;
  @Maybe(() => Int, 'The default is 1.') level?: number | null;
  @Maybe(() => NumbersScalar, "In place of the class's. `maxMana: null` is no pool.")
  stats?: Numbers | null;
  @Maybe(() => [String], 'Keys, one for each slot.') gear?: readonly string[] | null;
  @Maybe(() => [String], 'Keys, each once for each rank.') talents?: readonly string[] | null;
  @Maybe(() => NumbersScalar, 'From an export: by talent, the ranks that cost no points.')
  granted?: Amounts | null;
  @Maybe(() => String, "A style's key.") style?: string | null;
  @Maybe(() => NumbersScalar, 'What its pools start with.')
  pools?: Amounts | null;
  @Maybe(() => [String], 'From an export: the ids of all who had its shared pools.')
  sharedBy?: readonly string[] | null;
  @Maybe(() => Float, 'The default is its maximum.') health?: number | null;
  @Maybe(() => Float, 'The default is its maximum.') mana?: number | null;
  @Maybe(() => Float, 'What it has towards its next level, in a campaign.') experience?:
    number | null;
  @Maybe(() => [ConditionInput], 'What it starts with.') conditions?:
    readonly ConditionInput[] | null;
  @Maybe(() => [LearnedInput], 'The actions that it has learned.') learned?:
    readonly LearnedInput[] | null;
  @Maybe(() => NumbersScalar, 'What the verb `set` did to its stats.') set?: Numbers | null;
  @Maybe(() => NumbersScalar, 'What the verb `change` did to its stats.') change?: Amounts | null;
  @Maybe(() => String, 'From an export: the member in the rules whose stats and actions it has.')
  origin?: string | null;
  @Maybe(() => Int, 'From an export: what its rolled stats come from.') statSeed?: number | null;
}
