import { check } from './check';
import type { Judge } from './report/types';
import { runOnBoard } from './runOnBoard';

export const judge: Judge = { check, runOnBoard };
