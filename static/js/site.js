// What every page needs: the time zone, the menu, one send per form, and htmx's set-up.

document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; samesite=lax`;

for (const link of document.querySelectorAll("#site-nav a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-expands]");
  if (button) button.ariaExpanded = button.ariaExpanded !== "true";
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if ("sending" in form.dataset || (question && !confirm(question))) return event.preventDefault();
  form.dataset.sending = "";
  // A form that downloads a file leaves the page in place.
  setTimeout(() => delete form.dataset.sending, 3000);
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = document.body.dataset.csrf;
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const notice = document.getElementById("connection-error");
  if (xhr.status >= 400) notice.textContent = notice.dataset[xhr.status === 429 ? "limited" : "refused"];
  if (xhr.status) notice.hidden = xhr.status < 400;
});

document.addEventListener("htmx:sendError", () => {
  const notice = document.getElementById("connection-error");
  notice.textContent = notice.dataset.offline;
  notice.hidden = false;
});

// A live region that is swapped in stays silent, so its words are copied to one that stays.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const news = target.id === "results" ? null : target.querySelector("[data-announce]");
  if (news) document.getElementById("announcer").textContent = news.textContent;
});
