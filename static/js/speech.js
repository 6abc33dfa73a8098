// "Listen" buttons, in the browser's own voice.

if ("speechSynthesis" in window) {
  document.documentElement.classList.add("can-speak");
  // Some browsers load their voices only once they are asked for.
  speechSynthesis.getVoices();
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-say]");
    if (!button) return;
    const english = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith("en"));
    const speech = new SpeechSynthesisUtterance(button.dataset.say);
    speech.lang = english.find((voice) => voice.default)?.lang ?? "en-GB";
    speech.rate = 0.85;
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
  });
}
