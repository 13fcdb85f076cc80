<div class="study">
  <h1>Index drills</h1>
  <p class="beside"><a class="button" href="/count">Counting</a></p>
  <p class="lead">When the true count changes the play. The indices that you miss come back sooner.</p>
  <div id="kinds"></div>
  <div class="pair">
    <div class="greater">
      <div id="mat"></div>
      <p id="question">The coach is working out the indices…</p>
      <p id="other-rules-note" class="muted hidden"></p>
      <p id="problem" class="problem"></p>
      <div id="answers"></div>
    </div>
    <div id="verdict" class="panel lesser">
      <h2 class="caption">The coach</h2>
      <p class="muted">Choose your move for the true count. The coach then gives the index.</p>
    </div>
  </div>
</div>
