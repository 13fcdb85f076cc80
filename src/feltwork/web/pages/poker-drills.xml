<div class="study">
  <h1>Poker drills</h1>
  <p class="lead">No chips at stake. The hands that you miss come back sooner.</p>
  <div id="kinds"></div>
  <div class="pair">
    <div class="greater">
      <div id="mat"></div>
      <p id="question">The coach is choosing a hand…</p>
      <p id="other-rules-note" class="muted hidden"></p>
      <p id="problem" class="problem"></p>
      <div id="answers"></div>
    </div>
    <div id="verdict" class="panel lesser">
      <h2 class="caption">The coach</h2>
      <p class="muted">Choose your move, with the same keys as at the table. The coach then shows what it would do, and why.</p>
    </div>
  </div>
</div>
