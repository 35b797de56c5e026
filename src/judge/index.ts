import { checkAndLocate, replay } from './replay';
import type { Judge } from './report/types';
import { runOnBoard, runOnBoards } from './runOnBoard';

export const judge: Judge = { check: checkAndLocate, runOnBoard, runOnBoards, replay };
