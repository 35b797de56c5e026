import type { GridPanel } from '../../grid/panel';
import type { Checks } from '../checks';
import type { Fixes } from '../fixing';
import type { Gateway } from '../gateway';
import type { Marks } from '../results/marks';
import type { Output } from '../results/output';
import type { Results } from '../results/results';
import type { Solutions } from '../solutions';

/** The parts of the extension that an action on a case may use. */
export interface CaseTools {
  readonly solutions: Solutions;
  readonly gateway: Gateway;
  readonly checks: Checks;
  readonly fixes: Fixes;
  readonly output: Output;
  readonly marks: Marks;
  readonly results: Results;
  readonly panel: GridPanel;
}
