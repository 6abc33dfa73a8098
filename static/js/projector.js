// Each question is two steps: itself, then its answer. A clicker sends PageUp and PageDown.
{
  const byId = (id) => document.getElementById(id);
  const slides = [...document.querySelectorAll(".slide")];
  const last = 2 * slides.length - 1;
  let step = 0;

  const go = (to) => {
    step = Math.max(0, Math.min(to, last));
    const isRevealed = step % 2 === 1;
    slides.forEach((slide, index) => {
      slide.hidden = index !== step >> 1;
      slide.querySelector(".slide-key").hidden = !isRevealed;
    });
    const on = byId("step-on");
    on.textContent = isRevealed ? on.dataset.next : on.dataset.reveal;
    on.disabled = step >= last;
    byId("step-back").disabled = step === 0;
    history.replaceState(null, "", `#${(step >> 1) + 1}`);
  };

  byId("step-on").addEventListener("click", () => go(step + 1));
  // Back never lands on an answer that the class has not asked to see.
  byId("step-back").addEventListener("click", () => go(step % 2 ? step - 1 : step - 2));
  byId("toggle-text")?.addEventListener("click", ({ currentTarget }) => {
    const text = byId("projected-text");
    text.hidden = !text.hidden;
    currentTarget.ariaPressed = !text.hidden;
  });
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });

  const buttons = { arrowright: "step-on", pagedown: "step-on", " ": "step-on", arrowleft: "step-back", pageup: "step-back", t: "toggle-text", f: "full-screen" };
  document.addEventListener("keydown", (event) => {
    const button = byId(buttons[event.key.toLowerCase()]);
    const pressesButton = event.key === " " && event.target.closest("button");
    if (!button || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    button.click();
  });

  go(2 * ((Number.parseInt(location.hash.slice(1), 10) || 1) - 1));
}
