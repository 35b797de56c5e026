import type { Jump } from '../../core/board';
import type { ListLayout } from '../types';

/** What becomes of the ladders' list, or of the snakes'. */
export interface ListEditing extends ListLayout {
  readonly removed: Set<ListLayout['pairs'][number]>;
  readonly added: Jump[];
}
