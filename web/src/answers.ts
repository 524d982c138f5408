// Whether what a student typed is the value that a frame shows.

/** Neither quotes, case nor a full-width input method make an answer wrong. */
export function isRight(typed: string, answer: string): boolean {
  const [given, wanted] = [typed, answer].map(plain);
  if (given === wanted) return typed.trim() !== "";
  if (!NUMBER.test(given) || !NUMBER.test(wanted)) return false;
  if (![given, wanted].some((it) => /[.e]/.test(it))) return BigInt(given) === BigInt(wanted);
  // Nobody works out every digit of a double.
  const tolerance = /[.e]/.test(wanted) ? 1e-3 * Math.abs(Number(wanted)) : 0;
  return Math.abs(Number(given) - Number(wanted)) <= tolerance;
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/;
const SYNONYMS = new Map([
  ["true", "1"],
  ["false", "0"],
  ["nullptr", "null"],
]);

function plain(text: string) {
  const ascii = text.normalize("NFKC").replace("−", "-").trim().toLowerCase();
  const bare = ascii.replace(/^["'“”‘’](.*)["'“”‘’]$/, "$1");
  return SYNONYMS.get(bare) ?? bare;
}
