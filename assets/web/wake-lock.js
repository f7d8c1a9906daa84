// Follows Flet's wake lock script, which forgets the lock once the player has looked at another
// app, and reports a refusal (as in battery saving mode) as an error.
{
  const toggle = Wakelock.toggle;
  let wanted = false;
  Wakelock.toggle = (enable) => toggle((wanted = enable)).catch(() => {});
  document.addEventListener("visibilitychange", () => {
    if (wanted && !document.hidden) Wakelock.toggle(true);
  });
}
