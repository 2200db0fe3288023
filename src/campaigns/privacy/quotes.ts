const TOKEN = /[\p{L}\p{M}\p{N}]+|\S/gu;
const WORD_GOES_ON = /^[\p{L}\p{M}\p{N}]{2}/u;

/**
 * Gives a function that replaces whole phrases in a text, the longest first. Phrases are looked up by their first word,
 * so thousands of them cost no more than a few.
 */
export function phraseReplacer(replacements: ReadonlyMap<string, string>): (text: string) => string {
  const byFirstWord = new Map<string, string[]>();
  for (const phrase of [...replacements.keys()].sort((a, b) => b.length - a.length)) {
    const [first = ''] = phrase.match(TOKEN) ?? [];
    const phrases = byFirstWord.get(first) ?? [];
    phrases.push(phrase);
    byFirstWord.set(first, phrases);
  }
  return (text) => {
    let [result, done] = ['', 0];
    for (const { 0: word, index } of text.matchAll(TOKEN)) {
      if (index < done) continue;
      const standsHere = (phrase: string): boolean =>
        text.startsWith(phrase, index) && !WORD_GOES_ON.test(text.slice(index + phrase.length - 1));
      const phrase = byFirstWord.get(word)?.find(standsHere);
      if (phrase === undefined) continue;
      result += text.slice(done, index) + replacements.get(phrase);
      done = index + phrase.length;
    }
    return result + text.slice(done);
  };
}
