document.getElementById("copy-address")?.addEventListener("click", async ({ target }) => {
  const address = document.getElementById("share-address");
  address.select();
  // A site on a school's network without HTTPS has no clipboard API.
  if (navigator.clipboard) await navigator.clipboard.writeText(address.value);
  else document.execCommand("copy");
  target.textContent = document.getElementById("announcer").textContent = target.dataset.done;
});
