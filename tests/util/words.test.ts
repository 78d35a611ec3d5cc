import { expect, test } from "vitest";
import { midSentence } from "@/lib/util/words";

test.each([
  ["The gate", "the gate"],
  ["A pitched battle", "a pitched battle"],
  ["An olive press", "an olive press"],
  ["A Company", "A Company"],
  ["Theban guard", "Theban guard"],
])("in mid-sentence, %s is %s", (name, words) => expect(midSentence(name)).toBe(words));
