// Which boards a check runs, and in what order.
import type { Board } from '../../core/board';
import { type Message, message } from '../../core/message';
import { type JudgedProblemId, PROBLEMS } from '../../core/problems';
import { type Family, RANDOM_RECIPES, familiesOf } from './families';
import { Random } from './random';
import { type Recipe, drawBoards } from './recipe';
import type { UserCases } from './userCases';

export interface Group {
  readonly id: string;
  readonly title: Message;
  /** The samples and the user's cases come as they are, so their title says nothing of what they are like. */
  readonly boards?: readonly Board[];
}

export interface PlannedBoard {
  readonly board: Board;
  readonly group: Group;
}

export interface Plan {
  readonly groups: readonly Group[];
  /** How many boards a check that is no stress test runs. */
  readonly size: number;
  /** Lists of boards to run together, drawn as they are asked for. They go on for ever, past `size` boards. */
  batches(): AsyncGenerator<PlannedBoard[], never>;
}

/** A BOJ board costs a process, while LeetCode's share one. */
const RANDOM_BOARDS: Readonly<Record<JudgedProblemId, number>> = { leetcode: 1000, boj: 80 };

const RANDOM_GROUP: Group = { id: 'random', title: message('Random boards') };

export function planOf(problem: JudgedProblemId, seed: number, { saved, others }: UserCases): Plan {
  const given = [
    { id: 'saved', title: message('Saved cases'), boards: saved },
    { id: 'samples', title: message('Samples'), boards: PROBLEMS[problem].samples },
    { id: 'own', title: message('Your cases'), boards: others },
  ].filter(({ boards }) => boards.length > 0);
  const families = familiesOf(problem);
  const randomRecipes = Array.from(
    { length: RANDOM_BOARDS[problem] },
    (_, index) => RANDOM_RECIPES[index % RANDOM_RECIPES.length],
  );

  const drawn = async (group: Group, recipes: readonly Recipe[], random: Random): Promise<PlannedBoard[]> =>
    (await drawBoards(problem, recipes, random)).map((board) => ({ board, group }));
  const designed = async (chosen: readonly Family[]): Promise<PlannedBoard[]> => {
    const boards: PlannedBoard[] = [];
    for (const family of chosen) boards.push(...(await drawn(family, family.recipes, new Random(seed, family.id))));
    return boards;
  };
  const givenBoards = given.flatMap((group) => group.boards.map((board): PlannedBoard => ({ board, group })));
  return {
    groups: [...given, ...families, RANDOM_GROUP],
    size: givenBoards.length + families.flatMap(({ recipes }) => recipes).length + randomRecipes.length,
    async *batches() {
      const random = new Random(seed, RANDOM_GROUP.id);
      const randomBoards = (): Promise<PlannedBoard[]> => drawn(RANDOM_GROUP, randomRecipes, random);
      // Most faults show in the first batch, so the boards that are slow to draw wait for the second.
      yield [...givenBoards, ...(await designed(families.filter(({ punishing }) => !punishing)))];
      yield [...(await designed(families.filter(({ punishing }) => punishing))), ...(await randomBoards())];
      for (;;) yield await randomBoards();
    },
  };
}
