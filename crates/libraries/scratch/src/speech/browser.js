// Speaks through the browser. Its list of voices is empty at first, and Android writes their tags as en_US.
const synthesis = globalThis.speechSynthesis;
let missing;

synthesis?.getVoices();
// iOS stays silent until something has been spoken within a gesture.
addEventListener("pointerup", () => synthesis?.speak(new SpeechSynthesisUtterance("")), { once: true, capture: true });

const tag = (name) => name.toLowerCase().replaceAll("_", "-");
const language = (name) => tag(name).split("-")[0];

export function speak(words, wanted) {
  const voices = synthesis?.getVoices() ?? [];
  const voice = voices.find(({ lang }) => tag(lang) === tag(wanted)) ?? voices.find(({ lang }) => language(lang) === language(wanted));
  if (!synthesis || (voices.length && !voice)) return void (missing = wanted);
  synthesis.cancel();
  synthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: wanted }, voice && { voice }));
}

export function unspoken() {
  const wanted = missing;
  missing = undefined;
  return wanted;
}
