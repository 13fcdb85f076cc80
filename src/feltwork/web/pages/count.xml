<div class="study">
  <h1 id="count-title">Hi-Lo practice</h1>
  <p class="beside"><button type="button" id="new-shoe" class="button">Start again</button></p>
  <div id="count-choices" class="fields"></div>
  <div class="pair">
    <div class="greater">
      <div id="mat"></div>
      <p id="question">Shuffling…</p>
      <p id="problem" class="problem"></p>
      <div id="answers"></div>
    </div>
    <div id="verdict" class="panel lesser">
      <h2 class="caption">The coach</h2>
      <p class="muted">Give your answer, and the coach checks it.</p>
    </div>
  </div>
  <div class="panel">
    <h2 class="caption">How to count</h2>
    <p id="count-guide"></p>
    <p class="muted">Next, <a id="to-indices" href="/index-drills">drill the indices</a>. To count in real rounds, open the menu at your own blackjack table, and choose “Spots, speed and counting”.</p>
  </div>
</div>
