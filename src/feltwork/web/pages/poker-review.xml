<div class="study">
  <h1>Poker review</h1>
  <p class="lead">How much of a session was luck, which decisions cost most, and how you play from each seat.</p>
  <p id="problem" class="problem"></p>
  <p id="waiting" class="muted">The coach is going through your hands. The first time, that takes some seconds longer…</p>
  <div id="nothing" class="nothing hidden">
    <p><img src="/art/cards/As.svg" alt="" /><img src="/art/cards/Kh.svg" alt="" /></p>
    <h2>No verdict yet.</h2>
    <p id="why-nothing"></p>
    <p><a class="button primary" href="/">Play a hand</a> <a class="button" href="/poker-drills">Try a drill</a></p>
  </div>
  <div id="findings"></div>
</div>
