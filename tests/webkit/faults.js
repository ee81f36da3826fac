// Runs before the page's own scripts. Its notes are in the tab's storage, to outlast a reload.
{
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  // It listens on the way down, because a file that fails to load sends no event up.
  addEventListener(
    "error",
    ({ message, filename, lineno, target }) =>
      note(message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.outerHTML}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`Unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    note(`Policy violation: ${effectiveDirective} ${blockedURI}`),
  );
  console.error = (...parts) => note(`Console error: ${parts.join(" ")}`);
}
