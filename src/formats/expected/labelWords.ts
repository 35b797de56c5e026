/** Says that a number is the right answer. */
export const RIGHT = String.raw`(?:expected|expects?|exp|correct|right)(?:[ _]?(?:output|answer|result|value|moves|steps))?|expecting|want|should (?:be|return|print|output)|정답|(?:기대|예상) ?(?:출력|결과|값|답)|기댓값|(?:预期|期望|預期|正确)(?:结果|输出|答案|結果|輸出)?`;
/** Says that a number is an answer. If a RIGHT label is there too, this one marks what some program gave. */
export const PLAIN = String.raw`(?:(?:sample|example|예제|示例|样例) ?)?(?:output|out(?= ?:)|answer|ans|result|출력|답|결과|输出|輸出|答案|结果)`;
/** Says that a number is what some program gave. */
export const WRONG = String.raw`(?:wrong|actual|my|your|code)(?: ?(?:output|answer|result|ans))?|got|stdout|오답|(?:내|실제|코드|나의) ?(?:출력|답|결과)|实际(?:输出|结果)?|测试结果|标准输出`;

/** The name of a variable or field that holds the right answer. */
export const ANSWER_NAME = /^"?(?:exp|want|correct|output|answer|out\d*"?$|ans\d*"?$|result|res"?$)/i;
