<div class="study">
  <h1>Review</h1>
  <p class="lead">How much of your blackjack result was skill, and how much was luck.</p>
  <p id="problem" class="problem"></p>
  <p id="waiting" class="muted">The coach is going through your rounds…</p>
  <div id="nothing" class="nothing hidden">
    <p><img src="/art/cards/Td.svg" alt="" /><img src="/art/cards/6s.svg" alt="" /></p>
    <h2>No verdict yet.</h2>
    <p id="why-nothing"></p>
    <p><a class="button primary" href="/">Play a round</a> <a class="button" href="/drills">Try a drill</a></p>
  </div>
  <div id="findings"></div>
</div>
