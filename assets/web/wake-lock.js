// Follows Flet's wake lock script, which forgets the lock once the player has looked at another
// app, and reports a refusal (as in battery saving mode) as an error.
{
  const toggle = Wakelock.toggle;
  let wanted = false;
  const askAgain = () => wanted && !document.hidden && Wakelock.toggle(true);
  // WebKit grants the first lock only just after a tap.
  const atNextTap = () => addEventListener("pointerup", askAgain, { capture: true, once: true });
  Wakelock.toggle = (enable) => toggle((wanted = enable)).catch(atNextTap);
  document.addEventListener("visibilitychange", askAgain);
}
