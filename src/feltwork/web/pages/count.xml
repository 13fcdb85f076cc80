<div class="study">
  <h1>Hi-Lo practice</h1>
  <p class="beside"><button type="button" id="new-shoe" class="button">New shoe</button></p>
  <p class="lead">A shoe is dealt a few cards at a time. Keep the count.</p>
  <div class="pair">
    <div class="greater">
      <div id="mat"></div>
      <p id="question">Shuffling…</p>
      <p id="problem" class="problem"></p>
      <div id="answers"></div>
    </div>
    <div id="verdict" class="panel lesser">
      <h2 class="caption">The coach</h2>
      <p class="muted">A fresh shoe starts at 0. Give both counts after each deal.</p>
    </div>
  </div>
  <div class="panel">
    <h2 class="caption">How to count</h2>
    <p id="count-guide"></p>
  </div>
</div>
