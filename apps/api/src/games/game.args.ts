import { ArgsType, InputType, Int } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields.js';
import { NumbersScalar } from '../graphql/scalars.js';

export type Params = Readonly<Record<string, number>> | null;

@ArgsType()
@InputType({ isAbstract: true })
export class MoveArgs {
  @Always(() => String, 'The id of who acts.') actor!: string;
  @Always(() => String, "An action's id, or `wait`.") action!: string;
  @Maybe(() => String, "The target's id.") target?: string | null;
  @Maybe(() => NumbersScalar, "Values for the action's params.") params?: Params;
}

@ArgsType()
export class PageArgs {
  @Maybe(() => Int, 'Start after this one. The default is the beginning.') after?: number | null;
  @Maybe(() => Int, 'How many at most: 1,000, which is also the default.') first?: number | null;
}
