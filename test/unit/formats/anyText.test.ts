import fc from 'fast-check';
import { holds } from '../../support/boards';
import { assertSound, texts } from './anyText';

describe('any text', () => {
  it('is read soundly when it is close to a real file', () =>
    holds(fc.property(texts, fc.boolean(), assertSound), 1500));

  it('is read soundly when it is noise', () =>
    holds(fc.property(fc.string({ unit: 'binary', size: 'medium' }), fc.boolean(), assertSound)));
});
