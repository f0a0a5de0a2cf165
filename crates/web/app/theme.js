// Every page loads this as a blocking script, so that a chosen theme is there at the first paint.
try {
  const { theme } = JSON.parse(localStorage.getItem("mancala.settings") ?? "{}");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Without storage the page follows the system's theme.
}
