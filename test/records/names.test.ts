import { expect, test } from 'vitest';
import { parseChat, parseName } from '../../source/records/names';

test.each(['a', 'я', '海', '𠮷'])('the limits of names and chat count %s as one character', (letter) => {
  expect([16, 17].map((length) => parseName(letter.repeat(length)).ok)).toEqual([true, false]);
  expect([200, 201].map((length) => parseChat(letter.repeat(length)).ok)).toEqual([true, false]);
});

test("a name may begin like one of the game's words, but not with the whole word", () => {
  const names = ['Itō', 'Theó', 'Youssef', 'It is', 'You-know', 'the'];
  expect(names.filter((name) => parseName(name).ok)).toEqual(['Itō', 'Theó', 'Youssef']);
});
