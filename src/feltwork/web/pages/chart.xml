<div class="study">
  <h1>Strategy chart</h1>
  <p id="chart-actions" class="beside hidden">
    <button type="button" id="other-rules" class="button">Other rules</button>
    <a id="drill-chart" class="button" href="/drills">Drill it</a>
    <button type="button" id="print" class="button primary">Print</button>
  </p>
  <p id="chart-rules" class="lead"></p>
  <p id="problem" class="problem"></p>
  <p id="waiting" class="muted">The coach is working out the chart…</p>
  <div id="sheet"></div>
</div>
